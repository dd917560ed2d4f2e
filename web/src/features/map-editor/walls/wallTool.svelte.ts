import type { CommonCommand, FieldsOf } from '../../../api/commands';
import { apart, type Point } from '../../../map';
import { clamp } from '../../../map/grid';
import type { Drag } from '../../../map/types';
import * as geometry from '../geometry';
import type { Tool, MapEditor } from '../editor.svelte';
import { sketchOverlay } from './sketch';

/** A `wall` command, with its points still as points. */
type Edit = Omit<FieldsOf<CommonCommand, 'wall'>, 'points' | 'to'> & {
  points: Point[];
  to?: Point[];
  /** What to draw of it meanwhile, if not its points. */
  shown?: Point[][];
};

/** How many pixels a finger may miss by. */
const FINGER = 16;
/** In squares. The server takes anything closer for one point. */
const HAIRLINE = 0.1;

const flat = (points: Point[]) => points.flatMap(({ x, y }) => [x, y]);
const isSame = (one: Point, other: Point) => apart(one, other) < HAIRLINE;

/** Draws, changes, moves and erases thin walls, doors and windows. */
export class WallTool implements Tool {
  /** The corner that was tapped last, from which the next tap draws. */
  anchor = $state.raw<Point>();
  #aim = $state.raw<Edit | Point>();
  #sent = $state.raw<Edit[]>([]);
  #reach = 0.5;

  readonly input = {
    pointTool: {
      tap: (at: Point, zoom: number) => this.#tap(this.#onBoard(at, zoom)),
      grab: (at: Point, zoom: number) => this.#grab(this.#onBoard(at, zoom)),
      hover: (at: Point | null, zoom: number) => {
        const point = at && this.#onBoard(at, zoom);
        this.#aim = point ? this.#meantBy(point) : undefined;
      },
    },
  };

  constructor(private readonly editor: MapEditor) {}

  get overlays() {
    const aim = this.#aim;
    const edits = [...this.#sent, ...(aim && 'how' in aim ? [aim] : [])];
    const ends = this.#brush === 'move' ? this.#barriers.flatMap(geometry.endsOf) : [];
    const corners = [this.anchor, aim && 'x' in aim ? aim : undefined].flatMap((it) => it ?? []);
    return [
      sketchOverlay([], ends, 'neutral'),
      sketchOverlay(
        edits.flatMap(({ shown, to, points }) => shown ?? [to ?? points]),
        corners,
        this.#brush === 'erase' ? 'bad' : 'accent',
      ),
    ];
  }

  reset(): void {
    this.anchor = this.#aim = undefined;
  }

  get #brush() {
    return this.editor.settings.brushes.walls;
  }

  get #barriers() {
    return this.editor.board?.barriers ?? [];
  }

  /** A point just outside the map means its edge. One further out means nothing. */
  #onBoard(at: Point, zoom: number): Point | undefined {
    this.#reach = clamp(FINGER / zoom, 0.15, 0.5);
    const inside = this.#clamped(at);
    return apart(at, inside) <= 0.5 ? inside : undefined;
  }

  #clamped({ x, y }: Point): Point {
    const { width, height } = this.editor.size;
    return { x: clamp(x, 0, width), y: clamp(y, 0, height) };
  }

  /** To the end of a piece if one is near, so that no gap is left, and else to the grid. */
  #snapped(point: Point, barriers = this.#barriers): Point {
    const at = this.#clamped(point);
    if (!this.editor.settings.snap) return geometry.endAt(barriers, at, this.#reach / 2) ?? at;
    return geometry.endAt(barriers, at, this.#reach) ?? geometry.nearestCorner(at);
  }

  #tap(at: Point | undefined): void {
    const meant = at && this.#meantBy(at);
    const drawsOn = this.#brush === 'wall' && !!this.anchor;
    this.reset();
    if (!meant) return;
    if (!('how' in meant)) this.anchor = meant;
    else {
      if (drawsOn) this.anchor = meant.points.at(-1);
      void this.#send(meant);
    }
  }

  /** What a tap would do: make an edit, or set a corner to draw from. */
  #meantBy(at: Point): Edit | Point | undefined {
    const [brush, corner] = [this.#brush, this.#snapped(at)];
    if (this.anchor) return this.#drawn(this.anchor, corner);
    const piece = geometry.pieceAt(this.#barriers, at, this.#reach);
    const points = piece && geometry.endsOf(piece);
    switch (brush) {
      case 'move':
        return undefined;
      case 'room':
        return corner;
      case 'erase':
        return points && { how: 'erase', points };
      case 'wall': {
        const atEnd = points?.some((end) => apart(at, end) < 0.3);
        const opening = points && piece[0] !== 'wall' && !atEnd;
        return opening ? { how: 'change', kind: 'wall', points } : corner;
      }
    }
    if (!points) return { how: 'draw', kind: brush, points: geometry.nearestEdge(at) };
    if (piece[0] === brush) return undefined;
    const part = piece[0] === 'wall' ? geometry.openingIn(points, at) : points;
    return { how: 'change', kind: brush, points: part };
  }

  #drawn(from: Point, to: Point): Edit | undefined {
    const brush = this.#brush;
    if (isSame(from, to) || brush === 'move') return undefined;
    if (brush === 'erase') return { how: 'erase', points: [from, to] };
    if (brush !== 'room') return { how: 'draw', kind: brush, points: [from, to] };
    const round = [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }, from];
    const isFlat = from.x === to.x || from.y === to.y;
    return { how: 'draw', points: isFlat ? [from, to] : round };
  }

  #grab(at: Point | undefined): Drag | undefined {
    if (!at) return undefined;
    const start = this.#snapped(at);
    const editTo =
      this.#brush === 'move'
        ? this.#moving(at)
        : (to: Point) => this.#drawn(start, this.#snapped(to));
    if (!editTo) return undefined;
    this.reset();
    return {
      move: (to) => (this.#aim = editTo(to)),
      drop: (to) => {
        const edit = editTo(to);
        this.reset();
        if (edit) void this.#send(edit);
      },
      cancel: () => this.reset(),
    };
  }

  /** Takes hold of the ends that meet at a point, or else of the piece there. */
  #moving(at: Point): ((to: Point) => Edit | undefined) | undefined {
    const end = geometry.endAt(this.#barriers, at, Math.min(0.3, this.#reach));
    if (end) {
      const lines = this.#barriers.map(geometry.endsOf);
      const joined = lines.filter((line) => line.some((each) => isSame(each, end)));
      const others = this.#barriers.filter((_, n) => !joined.includes(lines[n] as geometry.Line));
      return (point) => {
        const to = this.#snapped(point, others);
        const shown = joined.map((line) => line.map((each) => (isSame(each, end) ? to : each)));
        return isSame(to, end) ? undefined : { how: 'move', points: [end], to: [to], shown };
      };
    }
    const piece = geometry.pieceAt(this.#barriers, at, this.#reach);
    if (!piece) return undefined;
    const points = geometry.endsOf(piece);
    return (point) => {
      const exact = { x: point.x - at.x, y: point.y - at.y };
      const by = this.editor.settings.snap ? geometry.nearestCorner(exact) : exact;
      const to = points.map(({ x, y }) => ({ x: x + by.x, y: y + by.y }));
      return isSame(by, { x: 0, y: 0 }) ? undefined : { how: 'move', points, to };
    };
  }

  async #send(edit: Edit): Promise<void> {
    const { how, kind, points, to } = edit;
    this.#sent = [...this.#sent, edit];
    await this.editor.edit({ verb: 'wall', how, kind, points: flat(points), to: to && flat(to) });
    this.#sent = this.#sent.filter((each) => each !== edit);
  }
}
