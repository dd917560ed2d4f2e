import { areaOverlay, cornerOf, type Point } from '../../../map';
import { squareAt } from '../../../map/grid';
import type { Drag } from '../../../map/types';
import { toasts } from '../../../ui';
import type { Values } from '../../entries/entries';
import { distinct } from '../distinct';
import * as geometry from '../geometry';
import type { Tool, MapEditor } from '../editor.svelte';
import { idOf, placing, type Feature, type Spot } from './features';

/** In squares: how near a thin door a tap must be, where it could also mean the square. */
const ON_THE_DOOR = 0.2;

/** Places secrets, locks, traps, lights, pins, chests and stairs, and picks or drags those placed. */
export class FeatureTool implements Tool {
  #openId = $state<string>();
  #carriedTo = $state<string | null>(null);

  readonly input = {
    pointTool: { tap: (at: Point) => this.#tap(at), grab: (at: Point) => this.#grab(at) },
  };

  constructor(private readonly editor: MapEditor) {}

  /** The feature whose inspector is open. */
  get open(): Feature | undefined {
    return this.#features.find((each) => idOf(each) === this.#openId);
  }

  /** What the brush would add to the open feature's square, if that has none yet. */
  get addition(): Spot | undefined {
    const [open, kind] = [this.open, this.#kind];
    if (!open || kind === 'door' || open.beside) return undefined;
    return this.#on(open.at).some((each) => each.kind === kind) ? undefined : { kind, at: open.at };
  }

  /** The keys of the next trap. */
  get trap(): Values {
    return this.editor.settings.trap ?? this.editor.kit?.traps[0] ?? {};
  }

  get overlays() {
    const squares = [this.open?.at, this.open?.beside, this.#carriedTo];
    return [areaOverlay(distinct(squares.flatMap((each) => each ?? [])), 'accent')];
  }

  reset(): void {
    this.#show(undefined);
  }

  /** Puts down what the brush holds. Stairs open at once, as they lead nowhere yet. */
  async place(spot: Spot): Promise<void> {
    const placed = await this.editor.edit(placing(spot, this.#keys));
    if (placed && (this.open || spot.kind === 'stairs')) this.#show(spot);
  }

  get #brush() {
    return this.editor.settings.brushes.dungeon;
  }

  get #kind(): Feature['kind'] {
    const brush = this.#brush;
    if (brush === 'pile') return 'chest';
    return brush === 'secret' || brush === 'lock' ? 'door' : (brush as Feature['kind']);
  }

  get #keys(): Values {
    const { secret, locked, radius } = this.editor.settings;
    const keys: Record<string, Values> = {
      secret: { secret, found: false },
      lock: { locked, unlocked: false },
      trap: this.trap,
      light: { radius },
      pile: { pile: true },
    };
    return keys[this.#brush] ?? {};
  }

  get #features(): Feature[] {
    return this.editor.board?.features ?? [];
  }

  #show(spot: Spot | undefined): void {
    // A field is saved as it loses the focus, which a touch on the map does not take from it.
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && focused.closest('[data-inspector]')) focused.blur();
    this.#openId = spot && idOf(spot);
  }

  /** The features that fill a square, the brush's own kind first. */
  #on(square: string | null): Feature[] {
    const rank = ({ kind }: Feature) => Number(kind !== this.#kind);
    const there = this.#features.filter(({ at, beside }) => at === square && !beside);
    return there.sort((a, b) => rank(a) - rank(b));
  }

  #thinDoorAt(at: Point, reach: number): Feature | undefined {
    const piece = geometry.pieceAt(this.editor.board?.barriers ?? [], at, reach);
    if (!piece || !geometry.isDoor(piece)) return undefined;
    return this.#features.find(
      ({ at, beside }) => beside && geometry.parts(geometry.endsOf(piece), [at, beside]),
    );
  }

  /** What a tap picks. Of several on a square, each tap takes the next. */
  #featureAt(at: Point): Feature | undefined {
    const there = this.#on(squareAt(at, this.editor.size));
    const wantsDoor = this.#kind === 'door' && !there.length;
    const next = there.findIndex((each) => idOf(each) === this.#openId) + 1;
    return this.#thinDoorAt(at, wantsDoor ? 0.5 : ON_THE_DOOR) ?? there[next % there.length];
  }

  #tap(at: Point): void {
    const [square, there] = [squareAt(at, this.editor.size), this.#featureAt(at)];
    if (there && this.#isBare(there)) void this.place(there);
    else if (there || this.open) this.#show(there);
    else if (square && this.#kind !== 'door') void this.place({ kind: this.#kind, at: square });
    else if (square) this.#placeOnDoorway(at, square);
  }

  /** Whether it could take the secret or the lock that the brush holds, and has none. */
  #isBare({ kind, keys, pile }: Feature): boolean {
    if (kind !== 'door' && kind !== 'chest') return false;
    if (this.#brush === 'secret') return !keys?.secret;
    return this.#brush === 'lock' && !pile && !keys?.locked && !keys?.key;
  }

  #placeOnDoorway(point: Point, square: string): void {
    const { rows = [], barriers = [] } = this.editor.board ?? {};
    const { x, y } = cornerOf(square);
    const piece =
      geometry.pieceAt(barriers.filter(geometry.isDoor), point, 0.35) ??
      geometry.pieceAt(barriers, point, 0.5);
    const [at, beside] =
      (piece && geometry.partedBy(geometry.endsOf(piece), point, this.editor.size)) ?? [];
    if (['#', '+', '/'].includes(rows[y]?.[x] ?? '')) void this.place({ kind: 'door', at: square });
    else if (at) void this.place({ kind: 'door', at, beside });
    else toasts.showRefusal('Tap a door, a chest, or a wall that has squares on both sides.');
  }

  #grab(from: Point): Drag | undefined {
    const there = this.#on(squareAt(from, this.editor.size)).filter(({ kind }) => kind !== 'door');
    const held = there.find((each) => idOf(each) === this.#openId) ?? there[0];
    if (!held) return undefined;
    this.reset();
    return {
      move: (to) => (this.#carriedTo = squareAt(to, this.editor.size)),
      drop: async (to) => {
        const at = squareAt(to, this.editor.size);
        if (at && at !== held.at) await this.editor.edit(placing(held, { at }));
        this.#carriedTo = null;
      },
      cancel: () => (this.#carriedTo = null),
    };
  }
}
