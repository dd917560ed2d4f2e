<!-- @component Keeps an error in drawing its children from the rest of the page, and offers to try again. -->
<script lang="ts">
  import { type Snippet } from 'svelte';
  import Button from './controls/Button.svelte';
  import { explain } from './errors';

  interface Props {
    /** It tries again by itself when this changes, since a shared display has nobody to ask. */
    version?: unknown;
    children: Snippet;
  }

  let { version, children }: Props = $props();
  let retry: (() => void) | undefined;

  function onerror(error: unknown, reset: () => void) {
    console.error(error);
    retry = reset;
  }

  function tryAgain() {
    const reset = retry;
    retry = undefined;
    reset?.();
  }

  $effect(() => {
    void version;
    // Svelte refuses a reset in the middle of an update.
    if (retry) queueMicrotask(tryAgain);
  });
</script>

<svelte:boundary {onerror}>
  {@render children()}
  {#snippet failed(error)}
    <div class="panel stack" role="alert">
      <h3>This part of the page could not be shown</h3>
      <p class="small muted">
        Your campaign is safe. If trying again does not help, reload the page.
      </p>
      <div class="row wrap">
        <Button variant="primary" onclick={tryAgain}>Try again</Button>
        <Button onclick={() => location.reload()}>Reload the page</Button>
      </div>
      <details class="small muted">
        <summary>What went wrong</summary>
        <code>{explain(error)}</code>
      </details>
    </div>
  {/snippet}
</svelte:boundary>

<style>
  .panel {
    --gap: var(--space-2);
    align-self: center;
    width: min(440px, 100% - var(--space-5));
    margin: var(--space-4) auto;
    padding: var(--space-4) var(--space-4) var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
  }
  summary {
    padding: var(--space-3) 0;
    cursor: pointer;
  }
  code {
    display: block;
    padding-bottom: var(--space-3);
    overflow-wrap: anywhere;
  }
</style>
