<!-- @component A roll, shown over the map while it is news. The log keeps it. -->
<script lang="ts">
  import { useTable } from '../../table/table';
  import LastRoll from '../log/LastRoll.svelte';

  const { log } = useTable();
  const parts = $derived(log.news.flatMap(({ sums }) => sums.flatMap((sum) => sum.parts)));
</script>

{#if parts.some(({ dice }) => dice.length)}<div><LastRoll /></div>{/if}

<style>
  div {
    position: absolute;
    inset: calc(var(--covered, 0px) + var(--space-3)) var(--space-2) auto;
    width: fit-content;
    max-width: min(420px, 100% - var(--space-4));
    margin: auto;
    padding: var(--space-2) var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: color-mix(in srgb, var(--surface) 94%, transparent);
    box-shadow: var(--shadow);
    pointer-events: none;
  }
</style>
