<!-- @component The map itself. It brings Konva with it, so `BattleMap` loads it on demand. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import Callout from './Callout.svelte';
  import { Camera } from './camera.svelte';
  import Effects from './effects/Effects.svelte';
  import { mapSurface } from './effects/mapSurface';
  import { followFocus } from './following.svelte';
  import { gestures, type GestureHandlers } from './gestures';
  import {
    between,
    centreOf,
    clamp,
    cornerOf,
    covers,
    nearestSquare,
    squareAt,
    type Point,
  } from './grid';
  import type { Look } from './ground/patch';
  import { Plan } from './ground/plan';
  import { barriersOverlay } from './overlays/barriers';
  import { cursorOverlay } from './overlays/cursor';
  import { fogOverlay } from './overlays/fog';
  import { currentPalette } from './palette';
  import { Scene } from './scene';
  import { LOOKS } from './themes';
  import type { Drag, MapProps, MapToken, Pen, Stroke } from './types';
  import ZoomButtons from './ZoomButtons.svelte';

  let {
    board,
    theme = 'stone',
    tiles,
    seesThroughFog = false,
    editing = false,
    still,
    tokens,
    selected = null,
    focus,
    overlays = [],
    callout,
    cues = [],
    tool,
    shiftTool,
    together = [],
    pen,
    pointTool,
    ontap,
    onlift,
    ondrop,
  }: MapProps = $props();

  const ARROWS: Partial<Record<string, Point>> = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
  };

  /** The pixels along the bottom that buttons may cover. */
  const BUTTONS = 44;

  const camera = new Camera(untrack(() => still));
  const help = $props.id();
  let container: HTMLDivElement;
  let scene = $state.raw<Scene>();
  let width = $state(0);
  let height = $state(0);
  let cursor = $state<string | null>(null);
  let spoken = $state('');
  /** The token that is being dragged, whose top left square the cursor is then on. */
  let carried = $state.raw<MapToken>();
  let look = $state.raw<Look>();
  let dungeon = $state.raw<typeof import('./features')>();

  const signs = $derived(board.rows.join('\n'));
  const pictured = $derived(!!board.backdrop);
  const plan = $derived(new Plan(signs.split('\n'), pictured));
  const dark = $derived(board.lighting === 'dark');
  const scenery = $derived([
    ...(board.fog ? [fogOverlay(board.fog, seesThroughFog, dark)] : []),
    ...(dungeon && board.fog && board.lit ? [dungeon.sightOverlay(board.fog)] : []),
    // They run along the fog's edge, and a player is sent only as much of them as is explored.
    ...(board.barriers?.length ? [barriersOverlay(board.barriers, editing || !pictured)] : []),
    ...(dungeon && board.features ? [dungeon.featuresOverlay(board.features)] : []),
  ]);
  const darkness = $derived(dungeon && dark ? [dungeon.darknessOverlay(board, tokens)] : []);
  const palette = $derived(currentPalette(look?.pigments));
  const stacked = $derived(tokens.toSorted((a, b) => rank(a) - rank(b)));
  const calledOut = $derived(tokens.find(({ id }) => id === callout?.token));

  const rank = ({ down, active }: MapToken) => (down ? 0 : active ? 2 : 1);
  const tokenOn = (square: string | null) =>
    stacked.findLast((token) => square && covers(token, square));
  const notesOn = (square: string) =>
    [...scenery, ...overlays].flatMap((each) => each.describe?.(square) ?? []);

  function caption(square: string): string {
    const ground = plan.describe(cornerOf(square));
    const what = tokenOn(square)?.name ?? (['floor', 'wall'].includes(ground) ? [] : ground);
    return [what, notesOn(square)].flat().join(' · ');
  }

  function draw(at: Point, stroke: Stroke): Drag {
    let last = at;
    return {
      move(to) {
        for (const point of between(last, to)) stroke.reach(nearestSquare(point, plan));
        last = to;
        cursor = squareAt(to, plan);
      },
      drop: stroke.finish,
      cancel: stroke.cancel,
    };
  }

  /** A line that leaves the map runs along its edge. */
  function write(at: Point, begin: Pen): Drag {
    const line = begin(at, camera.zoom);
    return {
      ...line,
      move: ({ x, y }) => line.move({ x: clamp(x, 0, plan.width), y: clamp(y, 0, plan.height) }),
    };
  }

  function grab(at: Point, shift = false): Drag | undefined {
    if (pointTool) return pointTool.grab(at, camera.zoom);
    const start = squareAt(at, plan);
    if (pen) return start ? write(at, pen) : undefined;
    if (tool) return start ? draw(at, tool(start)) : undefined;
    if (shift && shiftTool && start) return draw(at, shiftTool(start));
    const token = tokenOn(start);
    const sprite = token?.draggable ? scene?.sprites.get(token.id) : undefined;
    if (!sprite) return;
    onlift?.(sprite.token);
    carried = sprite.token;
    // A large token stays under the pointer by the square that it was lifted by.
    const { x, y } = cornerOf(carried.at);
    const corner = (to: Point) => ({
      x: to.x + x - Math.floor(at.x),
      y: to.y + y - Math.floor(at.y),
    });
    const inset = ((carried.size ?? 1) - 1) / 2;
    const others = together.includes(carried.id)
      ? together.flatMap((id) => (id !== carried?.id && scene?.sprites.get(id)) || [])
      : [];
    const release = () => [sprite, ...others].forEach((each) => each.release());
    return {
      move(to) {
        for (const other of others) {
          const home = centreOf(other.token.at, other.token.size);
          other.carry({ x: home.x + to.x - at.x, y: home.y + to.y - at.y });
        }
        const topLeft = corner(to);
        sprite.carry({ x: topLeft.x + inset, y: topLeft.y + inset });
        cursor = squareAt(topLeft, plan);
      },
      async drop(end) {
        const square = squareAt(corner(end), plan);
        carried = undefined;
        try {
          if (!square || square === sprite.token.at) return;
          sprite.glide(square);
          await ondrop?.(sprite.token, square);
          await tick();
        } finally {
          release();
        }
      },
      cancel() {
        carried = undefined;
        release();
      },
    };
  }

  const handlers: GestureHandlers = {
    grab,
    hover(at) {
      pointTool?.hover?.(at, camera.zoom);
      cursor = at && !pen && !pointTool?.hover ? squareAt(at, plan) : null;
    },
    tap(at) {
      const square = squareAt(at, plan);
      if (pointTool) pointTool.tap(at, camera.zoom);
      else if (pen) grab(at)?.drop(at);
      else if (square) ontap?.(square, tokenOn(square));
    },
  };

  function moveCursor(by: Point) {
    const start = cursor ?? tokens.find(({ id }) => id === selected)?.at ?? 'a1';
    const { x, y } = centreOf(start);
    cursor = squareAt({ x: x + by.x, y: y + by.y }, plan) ?? start;
    camera.reveal(centreOf(cursor));
    const token = tokenOn(cursor);
    const what = token ? [token.name, token.description] : [plan.describe(cornerOf(cursor))];
    spoken = [cursor, ...what, ...notesOn(cursor)].join(', ');
  }

  /** A player has no use for the room that unexplored squares would take. */
  function fit() {
    const rows = (!seesThroughFog && board.fog) || [];
    const ends = (row: string) => [row.search(/[^0]/), row.search(/[^0]0*$/)].filter((x) => x >= 0);
    camera.fitKnown(rows.flatMap((row, y) => ends(row).map((x) => ({ x: x + 0.5, y: y + 0.5 }))));
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) moveCursor(arrow);
    else if (['Enter', ' '].includes(event.key) && cursor) handlers.tap(centreOf(cursor));
    else if (['+', '='].includes(event.key)) camera.magnify(1.25);
    else if (event.key === '-') camera.magnify(0.8);
    else if (event.key === '0') fit();
    else return;
    event.preventDefault();
  }

  onMount(() => {
    const made = (scene = new Scene(container, camera, plan, palette, tiles));
    // A canvas does not draw itself again when a font arrives.
    const redraw = () => made.setGround(plan, palette, look);
    document.fonts.addEventListener('loadingdone', redraw);
    return () => {
      document.fonts.removeEventListener('loadingdone', redraw);
      made.destroy();
    };
  });

  $effect(() => {
    if (dark || board.features?.length) void import('./features').then((code) => (dungeon = code));
  });
  $effect(() => {
    const wanted = theme;
    void LOOKS[wanted]().then((code) => wanted === theme && (look = code.look));
  });
  $effect(() => scene?.setGround(plan, palette, look));
  $effect(() => scene?.setBackdrop(board.backdrop ?? undefined, editing));
  $effect(() => scene?.setTokens(stacked, selected));
  $effect(() => {
    const pointer = cursor
      ? [cursorOverlay({ at: cursor, size: carried?.size }, caption(cursor))]
      : [];
    scene?.setOverlays([...darkness, ...scenery, ...overlays, ...pointer]);
  });
  $effect(() => {
    const [screen, size] = [{ width, height: Math.max(1, height - (still ? 0 : BUTTONS)) }, plan];
    if (!width || !height) return;
    untrack(() => camera.frame(screen, size, focus?.bodies[0] && centreOf(focus.bodies[0].at)));
  });
  $effect(() => {
    const points = still && width && height && plan && tokens.map(({ at }) => centreOf(at));
    if (points) untrack(() => camera.watch(points));
  });
  followFocus(
    camera,
    () => focus,
    () => ({ width, height }),
    () => !!carried,
  );
  $effect(() => {
    if (width && height) scene?.setView({ width, height });
  });
</script>

<!-- The data attributes tell a test or a script where on the page each square is. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class={['canvas', { tool: tool ?? pen ?? pointTool, grab: tokenOn(cursor)?.draggable }]}
  role="application"
  aria-label="Battle map"
  aria-describedby={help}
  tabindex="0"
  data-left={camera.x}
  data-top={camera.y}
  data-square-size={camera.zoom}
  bind:this={container}
  bind:clientWidth={width}
  bind:clientHeight={height}
  {onkeydown}
  onblur={() => (cursor = null)}
  {@attach gestures(camera, handlers)}
></div>
{#if scene}<Effects {cues} surface={mapSurface(scene, camera)} />{/if}
{#if callout && calledOut && !carried}
  <Callout
    token={calledOut}
    {tokens}
    {camera}
    screen={{ width, height: height - BUTTONS }}
    content={callout.content}
  />
{/if}
{#if !still}<ZoomButtons {camera} onfit={fit} />{/if}
<div class="sr-only">
  <p id={help}>Arrow keys move a cursor, Enter picks its square, plus and minus zoom, 0 fits.</p>
  <p aria-live="polite">{spoken}</p>
  <ul aria-label="On the map">
    {#each tokens as { id, name, at } (id)}<li>{name} on {at}</li>{/each}
  </ul>
</div>

<style>
  .canvas {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    outline-offset: -2px;
    touch-action: none;
    user-select: none;
  }
  .grab {
    cursor: grab;
  }
  .tool {
    cursor: crosshair;
  }
</style>
