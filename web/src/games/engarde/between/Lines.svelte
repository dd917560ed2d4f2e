<script lang="ts">
  let { lines, empty }: { lines: string[]; empty?: string } = $props();
</script>

<ul class="stack">
  {#each lines as line, index (index)}
    <li>{line}</li>
  {:else}
    <li class="muted small">{empty}</li>
  {/each}
</ul>

<style>
  ul {
    --gap: var(--space-2);
  }
  li:not(.muted) {
    padding-left: var(--space-3);
    border-left: 2px solid var(--line-strong);
  }
</style>
