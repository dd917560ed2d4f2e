import { clamp, cornerOf, type Body, type Point, type Size } from './grid';
import { GUTTER } from './labels';

/** In pixels to a square: the closest zoom, the closest fit, and the least for a finger. */
const CLOSEST = 160;
const ROOMY = 84;
const HANDY = 36;
const MARGIN = 10;
/** In squares: the ground that is kept in sight around the creatures. */
const ELBOW_ROOM = 4;
/** In squares from a token's middle: the least that shows all of it. */
const BORDER = 0.6;

/** The middles of a body's first and last squares. */
function endsOf({ at, size = 1 }: Body): Point[] {
  const { x, y } = cornerOf(at);
  return [0.5, size - 0.5].map((inset) => ({ x: x + inset, y: y + inset }));
}

function middleOf(points: Point[]): Point {
  const middle = (along: number[]) => (Math.max(...along) + Math.min(...along)) / 2;
  return { x: middle(points.map(({ x }) => x)), y: middle(points.map(({ y }) => y)) };
}

/** Which part of the board is on the screen. */
export class Camera {
  /** Where the board's top left corner is, in pixels. */
  x = $state(0);
  y = $state(0);
  /** Pixels to a square. */
  zoom = $state(HANDY);
  /** Someone has panned or zoomed it by hand. */
  steered = false;
  #screen: Size = { width: 0, height: 0 };
  #board: Size = { width: 0, height: 0 };
  #fitted = false;

  /** One that is seen from `afar` fills its screen, however small the board. */
  constructor(private readonly afar = false) {}

  /** Takes new sizes. A new board opens whole, unless that makes `focus` too small to touch. */
  frame(screen: Size, board: Size, focus: Point | undefined): void {
    const middle = this.toBoard(this.#middle);
    const fresh = board.width !== this.#board.width || board.height !== this.#board.height;
    this.#screen = screen;
    this.#board = board;
    if (!fresh && !this.#fitted) return this.#centre(middle);
    this.fit();
    if (fresh && focus && this.zoom < HANDY * 0.7) {
      this.zoom = HANDY;
      this.#centre(focus);
    }
  }

  fit(): void {
    this.zoom = this.#whole;
    this.#centre({ x: 0, y: 0 });
    this.#fitted = true;
    this.steered = false;
  }

  /** Fits the board, or comes closer if these points bound all that is known of it. */
  fitKnown(points: Point[]): void {
    this.fit();
    const whole = this.zoom;
    if (!points.length || whole >= HANDY) return;
    this.#enclose(points, 1.5, whole, HANDY);
    this.#fitted = this.zoom === whole;
  }

  /** For a screen that nobody steers: as close as it can be with all these points in sight. */
  watch(points: Point[]): void {
    this.fit();
    if (!points.length || this.zoom >= ROOMY * 0.7) return;
    this.#enclose(points, ELBOW_ROOM, this.zoom, ROOMY * 0.8);
  }

  /**
   * Brings the first of these bodies into sight, with as many of the rest as there is room for. With
   * `drawBack` it zooms out for them, as far as a finger allows.
   */
  include(bodies: Body[], drawBack = false): void {
    const farthest = drawBack ? Math.min(this.zoom, HANDY * 0.7) : this.zoom;
    let kept: Point[] = [];
    for (const body of bodies) {
      const more = [...kept, ...endsOf(body)];
      if (!kept.length || this.#snug(more, BORDER, GUTTER) >= farthest) kept = more;
    }
    if (kept.every((point) => this.#shows(point))) return;
    this.zoom = clamp(this.#snug(kept, 1, GUTTER), farthest, this.zoom);
    const { x, y } = middleOf(kept);
    const gutter = GUTTER / 2 / this.zoom;
    this.#centre({ x: x - gutter, y: y - gutter });
  }

  shows(body: Body): boolean {
    return endsOf(body).every((point) => this.#shows(point));
  }

  pan(dx: number, dy: number): void {
    const { width, height } = this.#screen;
    // Some of the board always stays in sight.
    this.x = clamp(this.x + dx, width / 3 - this.#board.width * this.zoom, (width * 2) / 3);
    this.y = clamp(this.y + dy, height / 3 - this.#board.height * this.zoom, (height * 2) / 3);
    this.steered = true;
    this.#fitted = false;
  }

  /** Zooms, holding still what is under `pivot`. */
  magnify(factor: number, pivot = this.#middle): void {
    const held = this.toBoard(pivot);
    this.zoom = clamp(this.zoom * factor, this.#whole * 0.7, CLOSEST);
    this.pan(pivot.x - held.x * this.zoom - this.x, pivot.y - held.y * this.zoom - this.y);
  }

  /** Brings a point into sight, if it is not there. */
  reveal(point: Point): void {
    if (!this.#shows(point)) this.#centre(point);
  }

  toBoard({ x, y }: Point): Point {
    return { x: (x - this.x) / this.zoom, y: (y - this.y) / this.zoom };
  }

  #shows(point: Point): boolean {
    const [x, y] = [this.x + point.x * this.zoom, this.y + point.y * this.zoom];
    const half = this.zoom / 2;
    const inSight = (at: number, room: number) => at - half >= GUTTER && at + half <= room;
    return inSight(x, this.#screen.width) && inSight(y, this.#screen.height);
  }

  /** With a `border` of so many squares, at a zoom from `farthest` to `closest`. */
  #enclose(points: Point[], border: number, farthest: number, closest: number): void {
    this.zoom = clamp(this.#snug(points, border), farthest, closest);
    this.#centre(middleOf(points));
  }

  /** The zoom at which these points fill the screen, less some `spare` pixels. */
  #snug(points: Point[], border: number, spare = 0): number {
    const span = (along: number[]) => Math.max(...along) - Math.min(...along) + 2 * border;
    return Math.min(
      (this.#screen.width - spare) / span(points.map(({ x }) => x)),
      (this.#screen.height - spare) / span(points.map(({ y }) => y)),
    );
  }

  get #middle(): Point {
    return { x: this.#screen.width / 2, y: this.#screen.height / 2 };
  }

  /** The zoom that shows the whole board. */
  get #whole(): number {
    const along = (side: keyof Size) =>
      (this.#screen[side] - GUTTER - 2 * MARGIN) / this.#board[side];
    return clamp(Math.min(along('width'), along('height')), 1, this.afar ? CLOSEST : ROOMY);
  }

  /** Puts a point as near the middle as it can be with the screen full of board. */
  #centre(point: Point): void {
    const place = (at: number, side: keyof Size) => {
      const spare = this.#screen[side] - this.#board[side] * this.zoom;
      if (spare >= GUTTER + MARGIN) return (spare + GUTTER) / 2;
      return clamp(this.#screen[side] / 2 - at * this.zoom, spare - MARGIN, GUTTER);
    };
    this.x = place(point.x, 'width');
    this.y = place(point.y, 'height');
    this.#fitted = false;
  }
}
