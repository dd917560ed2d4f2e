<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title?: string;
    /** Lit with the game's accent. */
    lit?: boolean;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, lit, actions, children }: Props = $props();
</script>

<section class={['stack', { lit }]} aria-label={title}>
  {#if title}
    <header class="row">
      <h3 class="eyebrow grow">{title}</h3>
      {@render actions?.()}
    </header>
  {/if}
  {@render children()}
</section>

<style>
  section {
    padding: var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .lit {
    border-color: var(--accent);
    background: linear-gradient(160deg, var(--accent-soft), transparent 70%), var(--surface);
  }
</style>
