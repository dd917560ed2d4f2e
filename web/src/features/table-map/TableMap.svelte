<!-- @component The table's map, with its creatures, the actor's options, a ruler, pings and the editor. -->
<script lang="ts" generics="V extends View, Own extends GameCommand">
  import { untrack, type Snippet } from 'svelte';
  import type { GameCommand } from '../../api/commands';
  import type { View } from '../../api/types';
  import * as map from '../../map';
  import { useTable } from '../../table/table';
  import { Button } from '../../ui';
  import { useTimeline } from '../effects/timeline.svelte';
  import MapInk from '../ink/MapInk.svelte';
  import type { Tool } from '../map-editor/editor.svelte';
  import { useFocus } from './focus.svelte';
  import { HeldTool } from './heldTool.svelte';
  import type { MapInput } from './mapInput.svelte';
  import MapLayout from './MapLayout.svelte';
  import { bodiesOf, sketchOverlays } from './sketches';
  import { targetRings, targetTags } from './targets';
  import { tokensOf } from './tokens';
  import ToolButtons from './ToolButtons.svelte';

  interface Props {
    mapInput: MapInput<V, Own>;
    /** A distance in squares, in the game's own units. */
    measure?: (squares: number) => string;
    overlays?: map.Overlay[];
    tags?: map.Tag[];
    /** It is a prepared scene's map, which nobody else sees. */
    preparing?: boolean;
    /** More to do with the square that is marked. */
    children?: Snippet;
  }

  let {
    mapInput = $bindable(),
    measure = (squares) => `${+squares.toFixed(1)} sq`,
    overlays = [],
    tags = [],
    preparing = false,
    children,
  }: Props = $props();
  const table = useTable();
  const timeline = useTimeline();
  const { selection, picker } = table;
  let palette = $state.raw<{ held: () => Tool }>();
  const brush = $derived(palette?.held());
  const held = untrack(() => new HeldTool(table, mapInput));
  let ink = $state.raw<ReturnType<typeof MapInk>>();
  let trial = $state.raw<map.Backdrop>();

  const { group } = $derived(mapInput);
  /** Whom the GM has in hand, to hurt, heal or give a status. */
  const handled = $derived(group.ids[0] ?? table.creature(mapInput.touched)?.id);
  /** The map's next tap is spoken for, so nothing may lie over its squares. */
  const picking = $derived(
    !!(mapInput.offer || mapInput.walking || picker.aiming || group.boxed.length) ||
      (!!held.name && held.name !== 'box') ||
      table.navigation.editingMap,
  );

  const canDraw = $derived(!preparing && !table.api.isReadOnly);
  const board = $derived(table.resources.board.current);
  const tokens = $derived(
    timeline
      .staged(tokensOf(table))
      .map((each) => ({ ...each, draggable: mapInput.canDrag(each.id) })),
  );
  const focus = useFocus(table);
  // Once shown, the bar stays for the scene, lest turning on the light take its own switch away.
  let explored = $state<string>();
  const exploring = $derived(mapInput.inDungeon || explored === table.view.name);
  $effect(() => {
    if (mapInput.inDungeon && board?.version === table.view.board?.version)
      explored = table.view.name;
  });
  const offering = $derived(!!mapInput.offer && !held.name && !table.navigation.editingMap);
  const hint = $derived(mapInput.fault || held.hint(measure));
  const ping = $derived(table.log.news.find(({ square }) => square));

  const rings = $derived(targetRings(table, mapInput.offer));
  const playing = $derived([
    map.reachOverlay(mapInput.shaded, (step) => mapInput.price(step), selection.actor?.size),
    rings,
    ...sketchOverlays(table),
    map.targetsOverlay(bodiesOf(table, group.ids)),
    ...(group.boxed.length ? [map.areaOverlay(group.boxed, 'accent')] : []),
    ...overlays,
    map.tagsOverlay([...tags, ...targetTags(table)]),
  ]);
  const drawn = $derived([
    ...(ink?.overlays() ?? []),
    ...(table.navigation.editingMap ? (brush?.overlays ?? []) : playing),
    ...table.log.news.flatMap(({ area }) => (area.length ? map.areaOverlay(area, 'magic') : [])),
    ...(held.ruled ? [map.pathOverlay(held.ruled)] : []),
    ...(ping?.square ? [map.pingOverlay(ping.square, ping.by)] : []),
  ]);

  function tap(square: string, token: map.MapToken | undefined) {
    if (table.navigation.aligningPicture) return;
    if (table.navigation.editingMap) brush?.input.ontap?.(square, token);
    else held.tap(square, token);
  }

  /** A command's reply can come before the view that it makes, and the token waits for both. */
  let viewArrived = () => {};
  $effect(() => {
    void table.changes;
    viewArrived();
  });

  async function drop({ id }: map.MapToken, square: string) {
    const view = new Promise<void>((resolve) => (viewArrived = resolve));
    if (await mapInput.drop(id, square)) await view;
  }
</script>

<svelte:window
  onkeydown={({ key }) => key === 'Escape' && (mapInput.clear(), held.toggle(undefined))}
/>

{#snippet tokenActions(side: 'top' | 'bottom')}
  {#await import('../pace/TokenActions.svelte') then { default: TokenActions }}
    {#if handled}<TokenActions ids={[handled, ...group.ids.slice(1)]} {side} compact />{/if}
  {/await}
{/snippet}

{#snippet offers()}
  {#each mapInput.offers as { label, cost, command }, index (index)}
    <Button variant={index ? 'plain' : 'primary'} onclick={() => mapInput.send(command)}>
      {[label, cost].filter(Boolean).join(' · ')}
    </Button>
  {/each}
  {@render children?.()}
{/snippet}

{#snippet explore()}
  {#await import('../dungeon/ExploreBar.svelte') then { default: ExploreBar }}
    <ExploreBar marked={mapInput.marked} />
  {/await}
{/snippet}

<MapLayout
  {hint}
  offers={offering ? offers : undefined}
  explore={exploring ? explore : undefined}
  ondismiss={() => mapInput.clear()}
>
  {#snippet editor()}
    {#if table.navigation.aligningPicture && board?.backdrop}
      {#await import('../map-editor/AlignPicture.svelte') then { default: AlignPicture }}
        {#key board.backdrop.id}<AlignPicture backdrop={board.backdrop} bind:trial />{/key}
      {/await}
    {:else if table.navigation.editingMap}
      {#await import('../map-editor/Palette.svelte') then { default: Palette }}
        <Palette bind:this={palette} />
      {/await}
    {/if}
  {/snippet}
  {#if board}
    <map.BattleMap
      board={trial ? { ...board, backdrop: trial } : board}
      theme={table.view.theme}
      tiles={table.resources.tiles}
      seesThroughFog={table.isGm}
      editing={table.navigation.editingMap}
      {tokens}
      selected={selection.actor?.id}
      focus={table.navigation.editingMap ? undefined : focus.current}
      overlays={drawn}
      callout={table.isGm && !preparing && handled && !picking
        ? { token: handled, content: tokenActions }
        : undefined}
      cues={timeline.cues}
      tool={table.navigation.editingMap ? brush?.input.tool : held.stroke}
      shiftTool={table.isGm ? held.box : undefined}
      together={group.ids}
      pointTool={brush?.input.pointTool}
      pen={ink?.pen()}
      ontap={tap}
      onlift={({ id }) => mapInput.take(id)}
      ondrop={drop}
    />
  {/if}
  {#snippet inking()}<MapInk held={held.name === 'pen'} bind:this={ink} />{/snippet}
  {#snippet tools()}<ToolButtons {held} {canDraw} bind:freely={mapInput.freely} />{/snippet}
</MapLayout>
