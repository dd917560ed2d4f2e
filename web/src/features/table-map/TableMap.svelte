<!-- @component The table's map, with its creatures, the actor's options, a ruler, pings and the editor. -->
<script lang="ts" generics="V extends View, Own extends GameCommand">
  import Hand from '@lucide/svelte/icons/hand';
  import Paintbrush from '@lucide/svelte/icons/paintbrush';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Pointer from '@lucide/svelte/icons/pointer';
  import Ruler from '@lucide/svelte/icons/ruler';
  import Search from '@lucide/svelte/icons/search';
  import BoxSelect from '@lucide/svelte/icons/square-dashed-mouse-pointer';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import type { GameCommand } from '../../api/commands';
  import type { View } from '../../api/types';
  import * as map from '../../map';
  import { useTable } from '../../table/table';
  import { Button, IconButton, titled, wide, type Icon } from '../../ui';
  import { useTimeline } from '../effects/timeline.svelte';
  import MapInk from '../ink/MapInk.svelte';
  import type { Tool } from '../map-editor/editor.svelte';
  import type { MapInput } from './mapInput.svelte';
  import MoreTools from './MoreTools.svelte';
  import RollFlash from './RollFlash.svelte';
  import { bodiesOf, sketchOverlays } from './sketches';
  import { tokensOf } from './tokens';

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
  const { selection, picker, game } = table;
  let palette = $state.raw<{ held: () => Tool }>();
  const brush = $derived(palette?.held());
  let holding = $state<'ruler' | 'pointer' | 'pen' | 'box'>();
  let ink = $state.raw<ReturnType<typeof MapInk>>();
  let ruled = $state<[string, string]>();

  let trial = $state.raw<map.Backdrop>();

  const { group } = $derived(mapInput);
  /** Whom the GM has in hand, to hurt, heal or give a status. */
  const handled = $derived(group.ids[0] ?? table.creature(mapInput.touched)?.id);
  /** The map's next tap is spoken for, so nothing may lie over its squares. */
  const picking = $derived(
    !!(mapInput.offer || mapInput.walking || picker.aiming || group.boxed.length) ||
      (!!holding && holding !== 'box') ||
      table.navigation.editingMap,
  );

  const canDraw = $derived(!preparing && !table.api.isReadOnly);
  const board = $derived(table.resources.board.current);
  const tokens = $derived(
    timeline
      .staged(tokensOf(table))
      .map((each) => ({ ...each, draggable: mapInput.canDrag(each.id) })),
  );
  const acting = $derived(tokens.find(({ active }) => active)?.id ?? selection.actor?.id);
  const length = $derived(
    ruled && measure(map.apart(map.cornerOf(ruled[0]), map.cornerOf(ruled[1]))),
  );
  // Once shown, the bar stays for the scene, lest turning on the light take its own switch away.
  let explored = $state<string>();
  const exploring = $derived(mapInput.inDungeon || explored === table.view.name);
  $effect(() => {
    if (mapInput.inDungeon && board?.version === table.view.board?.version)
      explored = table.view.name;
  });
  /** In a fight the map keeps its room, and the bar for exploring floats over it. */
  const floating = $derived(exploring && !!table.view.round && !table.navigation.editingMap);
  /** A phone's map has only its bottom row to spare, so there the bar is out only when asked for. */
  let barAsked = $state(false);
  const barAway = $derived(floating && !wide.current && !barAsked);
  const offering = $derived(!!mapInput.offer && !holding && !table.navigation.editingMap);
  const ping = $derived(table.log.news.find(({ square }) => square));

  /** What bears on each target: of the action begun, or else of the actor's first. */
  const targetTags = $derived.by(() => {
    const toAct = selection.actor && game.isToAct(selection.actor, table.view);
    const action = picker.aiming ?? (toAct ? picker.options?.actions.find(isAimed) : undefined);
    return (action?.choices ?? []).flatMap(({ creature, marks }) => {
      const target = table.creature(creature);
      const size = target?.size;
      const square = (picker.aiming || target?.side !== selection.actor?.side) && target?.at;
      return square ? marks.map((mark) => ({ square, size, text: titled(mark) })) : [];
    });
  });
  const isAimed = ({ choices }: { choices: { creature: string | null }[] }) =>
    choices.some(({ creature }) => creature);

  const targets = $derived.by(() => {
    const open = picker.aiming?.choices.filter((each) => picker.isOpen(each)) ?? [];
    const bodies = open.map(({ square, creature }) =>
      square ? { at: square, size: 1 } : table.creature(creature),
    );
    const { square, size } = mapInput.offer ?? {};
    return map.targetsOverlay(
      [...bodies, { at: square, size }].flatMap((each) =>
        each?.at ? { at: each.at, size: each.size } : [],
      ),
    );
  });
  /** While an action is being aimed: the actor, and the nearest enemies that it can reach. */
  const focus = $derived(
    picker.aiming
      ? [
          selection.actor,
          ...picker.aiming.choices
            .flatMap((each) => (picker.isOpen(each) && table.creature(each.creature)) || [])
            .filter(({ side }) => side !== selection.actor?.side)
            .slice(0, 3),
        ].flatMap((each) => each?.at ?? [])
      : [],
  );
  const playing = $derived([
    map.reachOverlay(mapInput.shaded, (step) => mapInput.price(step), selection.actor?.size),
    targets,
    ...sketchOverlays(table),
    map.targetsOverlay(bodiesOf(table, group.ids)),
    ...(group.boxed.length ? [map.areaOverlay(group.boxed, 'accent')] : []),
    ...overlays,
    map.tagsOverlay([...tags, ...targetTags]),
  ]);
  const drawn = $derived([
    ...(ink?.overlays() ?? []),
    ...(table.navigation.editingMap ? (brush?.overlays ?? []) : playing),
    ...table.log.news.flatMap(({ area }) => (area.length ? map.areaOverlay(area, 'magic') : [])),
    ...(ruled ? [map.pathOverlay(ruled)] : []),
    ...(ping?.square ? [map.pingOverlay(ping.square, ping.by)] : []),
  ]);

  function rule(start: string): map.Stroke {
    const reach = (square: string) => (ruled = [start, square]);
    return { reach, finish() {}, cancel: () => (ruled = undefined) };
  }

  function box(start: string): map.Stroke {
    mapInput.clear();
    return group.box(start, () => {
      holding = undefined;
      selectLeader();
    });
  }

  function selectLeader() {
    if (group.ids[0]) selection.select(group.ids[0]);
  }

  /** While several are being picked, a tap adds or drops one, or else puts them all down there. */
  function tapAmongSeveral(square: string, token: map.MapToken | undefined) {
    if (token) group.toggle(token.id);
    else if (group.ids[0]) void picker.send(group.slide(group.ids[0], square));
    selectLeader();
  }

  function hold(tool: typeof holding) {
    holding = holding === tool ? undefined : tool;
    ruled = undefined;
    if (holding !== 'pen') return;
    picker.cancel();
    mapInput.clear();
  }

  // An action that is aimed needs the taps that the pen would take.
  $effect(() => {
    if (holding === 'pen' && (picker.aiming || mapInput.walking)) holding = undefined;
  });

  function tap(square: string, token: map.MapToken | undefined) {
    if (table.navigation.aligningPicture) return;
    if (table.navigation.editingMap) brush?.input.ontap?.(square, token);
    else if (holding === 'ruler')
      ruled = [ruled?.[0] === ruled?.[1] ? (ruled?.[0] ?? square) : square, square];
    else if (holding === 'pointer') {
      holding = undefined;
      void table.commands.run({ verb: 'ping', square });
    } else if (holding === 'box') tapAmongSeveral(square, token);
    else {
      group.clear();
      mapInput.tap(square, token?.id);
    }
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

  const gmTools = $derived.by(() => {
    const pen = {
      icon: Pencil,
      label: 'Draw on the map',
      held: holding === 'pen',
      inUse: !!table.view.ink,
      toggle: () => hold('pen'),
    };
    const several = {
      icon: BoxSelect,
      label: 'Select several',
      held: holding === 'box',
      toggle: () => hold('box'),
    };
    const hand = {
      icon: Hand,
      label: 'Place freely, ignoring the rules',
      held: mapInput.freely,
      toggle: () => (mapInput.freely = !mapInput.freely),
    };
    return [...(canDraw ? [pen] : []), several, ...(table.view.round ? [hand] : [])];
  });

  const hint = $derived.by(() => {
    if (holding === 'pen') return '';
    if (holding === 'ruler') return length ?? 'Drag, or tap two squares';
    if (holding === 'pointer') return 'Tap a square to show everyone';
    if (holding === 'box')
      return group.ids.length ? 'Tap more, or a square to go to' : 'Drag a box, or tap tokens';
    if (mapInput.walking) return 'Tap a square, or drag there';
    if (picker.aiming?.on_square) return 'Tap a square to see who is caught';
    return mapInput.freely && table.view.round ? 'Dragging ignores the rules' : '';
  });
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (mapInput.clear(), hold(undefined))} />

{#snippet toggle(icon: Icon, label: string, on: boolean, onclick: () => void)}
  <IconButton {icon} {label} aria-pressed={on} {onclick} />
{/snippet}

{#snippet tokenActions(side: 'top' | 'bottom')}
  {#await import('../pace/TokenActions.svelte') then { default: TokenActions }}
    {#if handled}<TokenActions ids={[handled, ...group.ids.slice(1)]} {side} compact />{/if}
  {/await}
{/snippet}

<div class={['whole', { floating, away: barAway, alone: offering && !wide.current }]}>
  {#if table.navigation.aligningPicture && board?.backdrop}
    {#await import('../map-editor/AlignPicture.svelte') then { default: AlignPicture }}
      {#key board.backdrop.id}<AlignPicture backdrop={board.backdrop} bind:trial />{/key}
    {/await}
  {:else if table.navigation.editingMap}
    {#await import('../map-editor/Palette.svelte') then { default: Palette }}
      <Palette bind:this={palette} />
    {/await}
  {/if}
  <div class="field">
    {#if board}
      <map.BattleMap
        board={trial ? { ...board, backdrop: trial } : board}
        theme={table.view.theme}
        tiles={table.resources.tiles}
        seesThroughFog={table.isGm}
        editing={table.navigation.editingMap}
        {tokens}
        selected={selection.actor?.id}
        follow={table.navigation.editingMap ? null : acting}
        {focus}
        overlays={drawn}
        callout={table.isGm && !preparing && handled && !picking
          ? { token: handled, content: tokenActions }
          : undefined}
        cues={timeline.cues}
        tool={table.navigation.editingMap
          ? brush?.input.tool
          : holding === 'ruler'
            ? rule
            : holding === 'box' && !group.ids.length
              ? box
              : undefined}
        shiftTool={table.isGm ? box : undefined}
        together={group.ids}
        pointTool={brush?.input.pointTool}
        pen={ink?.pen()}
        ontap={tap}
        onlift={({ id }) => mapInput.take(id)}
        ondrop={drop}
      />
    {/if}
    {#if !table.navigation.editingMap}
      <RollFlash />
      <div class="offers row wrap">
        <MapInk held={holding === 'pen'} bind:this={ink} />
        {#if offering}
          {#each mapInput.offers as { label, cost, command }, index (index)}
            <Button variant={index ? 'plain' : 'primary'} onclick={() => mapInput.send(command)}>
              {[label, cost].filter(Boolean).join(' · ')}
            </Button>
          {/each}
          {@render children?.()}
          {#if !wide.current}
            <div class="plate dismiss">
              <IconButton
                icon={X}
                label="Back to the map’s tools"
                onclick={() => mapInput.clear()}
              />
            </div>
          {/if}
        {:else if mapInput.fault || hint}
          <p class="plate small" role="status">{mapInput.fault || hint}</p>
        {/if}
      </div>
      <div class="tools plate">
        {@render toggle(Ruler, 'Ruler', holding === 'ruler', () => hold('ruler'))}
        {@render toggle(Pointer, 'Point at a square', holding === 'pointer', () => hold('pointer'))}
        {#if table.isGm}
          {@render toggle(
            Paintbrush,
            'Edit the map',
            false,
            () => (table.navigation.editingMap = true),
          )}
          <MoreTools tools={gmTools} />
        {:else if canDraw}
          {@render toggle(Pencil, 'Draw on the map', holding === 'pen', () => hold('pen'))}
        {/if}
        {#if floating && !wide.current}
          {@render toggle(Search, 'Look around', barAsked, () => (barAsked = !barAsked))}
        {/if}
      </div>
    {/if}
  </div>
  {#if exploring && !table.navigation.editingMap}
    {#await import('../dungeon/ExploreBar.svelte') then { default: ExploreBar }}
      <div class="explore"><ExploreBar marked={mapInput.marked} /></div>
    {/await}
  {/if}
</div>

<style>
  .whole {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
  }
  .field {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .tools,
  .offers {
    position: absolute;
    left: var(--space-2);
  }
  .tools {
    bottom: var(--space-2);
    display: flex;
    /* On a narrow phone they squeeze, to stay clear of the three zoom buttons. */
    max-width: calc(100% - 3 * var(--target) - var(--space-5));
  }
  .tools :global(button) {
    flex-shrink: 1;
  }
  .offers {
    bottom: calc(var(--target) + var(--space-4));
    max-width: calc(100% - var(--space-4));
  }
  .floating {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .floating > * {
    grid-area: 1 / 1;
  }
  /* It is not positioned, since the GM's cards in it take their place from the whole map. */
  .floating .explore {
    z-index: 1;
    place-self: end;
    max-width: calc(100% - var(--space-4));
    margin: 0 var(--space-2) calc(var(--target) + var(--space-4)) 0;
    overflow: hidden;
    border-radius: var(--radius);
  }
  .floating:not(.away, .alone) .offers {
    bottom: calc(2 * var(--target) + var(--space-5) + var(--space-2));
  }
  /* On a phone, what a square offers takes the place of the map's own buttons. */
  .alone .offers {
    right: var(--space-2);
    bottom: var(--space-2);
    gap: var(--space-1);
    pointer-events: none;
  }
  .alone .offers > :global(*) {
    pointer-events: auto;
  }
  .alone .offers > :global(button) {
    padding-inline: var(--space-3);
  }
  .away .explore,
  .alone.floating .explore,
  .alone .tools,
  .alone :global([data-zoom]) {
    visibility: hidden;
  }
  .dismiss {
    display: flex;
    margin-left: auto;
  }
  .offers :global(button) {
    white-space: normal;
  }
  .plate {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--surface) 92%, transparent);
  }
  p {
    padding: var(--space-2) var(--space-3);
    pointer-events: none;
  }
</style>
