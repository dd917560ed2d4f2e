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
    <div class="row wrap" role="alert">
      <p class="grow small">
        This part of the page could not be shown. <span class="muted">{explain(error)}</span>
      </p>
      <Button onclick={tryAgain}>Try again</Button>
    </div>
  {/snippet}
</svelte:boundary>

<style>
  div {
    padding: 12px;
  }
</style>
