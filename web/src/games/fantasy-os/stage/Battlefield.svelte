<!-- @component The map, with what Fantasy OS adds to it: paths, areas, statuses and dropped weapons. -->
<script lang="ts">
  import { areaOverlay, pathOverlay } from '../../../map';
  import { TableMap } from '../../../table';
  import { Button, titled } from '../../../ui';
  import { marks, useTable } from '../table';
  import type { Tactics } from './tactics.svelte';

  let { aim }: { aim: Tactics } = $props();
  const table = useTable();

  const overlays = $derived.by(() => {
    const from = table.hand.actor?.at;
    if (aim.area) return [areaOverlay(aim.area.squares, 'magic')];
    return aim.route && from ? [pathOverlay([from, ...aim.route.path], aim.route.provokes)] : [];
  });

  const pinned = $derived(aim.reach.length > 0 && aim.reach.every(({ provokes }) => provokes));
  const tags = $derived(
    [
      ...table.creatures
        .filter(({ condition }) => !['out', 'dead'].includes(condition))
        .map((each) => ({ at: each.at, text: marks({ ...each, hidden: false }).join(', ') })),
      { at: table.hand.actor?.at, text: pinned ? 'Moving provokes' : '' },
      ...table.view.dropped.map(({ at, weapon }) => ({ at, text: titled(weapon) })),
      ...(aim.area?.caught ?? [])
        .filter(({ cover }) => cover === 'full')
        .map(({ id }) => ({ at: table.creature(id)?.at, text: 'Full Cover' })),
    ].flatMap(({ at, text }) => (at && text ? { square: at, text } : [])),
  );

  const rounded = (value: number) => +value.toFixed(1);
  const measure = (squares: number) =>
    `${rounded(squares)} sq · ${Math.round(squares * 5)} ft · ${rounded(squares * 1.5)} m`;
</script>

<TableMap {aim} {measure} {overlays} {tags}>
  {#if aim.route}<Button onclick={() => aim.goBy()}>Go on from here</Button>{/if}
</TableMap>
