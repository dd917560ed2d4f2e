<!-- @component The items of a menu in a popover: quiet buttons, close together, that read as a list. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div class="stack">{@render children()}</div>

<style>
  div {
    --gap: 2px;
  }
  div > :global(button.quiet) {
    justify-content: start;
    color: var(--ink);
  }
</style>
