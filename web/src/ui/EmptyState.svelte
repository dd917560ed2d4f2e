<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './types';

  interface Props {
    icon: Icon;
    title: string;
    text?: string;
    children?: Snippet;
  }

  let { icon: Glyph, title, text, children }: Props = $props();
</script>

<div>
  <span><Glyph size={24} strokeWidth={1.6} /></span>
  <h3>{title}</h3>
  {#if text}<p class="muted small">{text}</p>{/if}
  {@render children?.()}
</div>

<style>
  div {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    max-width: 380px;
    margin: auto;
    padding: var(--space-5);
    text-align: center;
  }
  span {
    display: grid;
    place-items: center;
    width: 56px;
    height: 56px;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
