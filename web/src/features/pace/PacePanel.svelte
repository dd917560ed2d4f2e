<!-- @component The GM's quick controls in a fight. With a map, the token's own are on the map. -->
<script lang="ts">
  import { useTable } from '../../table/table';
  import { wide } from '../../ui';
  import FoeTurn from './FoeTurn.svelte';
  import type { Pace } from './pace.svelte';
  import TokenActions from './TokenActions.svelte';

  let { pace }: { pace: Pace } = $props();
  const table = useTable();
  const { selection } = table;
</script>

<FoeTurn {pace} />
{#if !table.view.board && selection.actor && (wide.current || selection.isChosen)}
  <!-- A menu that is open closes with the turn, or its next tap would land on someone else. -->
  {#key selection.actor.id}<div><TokenActions ids={[selection.actor.id]} /></div>{/key}
{/if}

<style>
  div {
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
</style>
