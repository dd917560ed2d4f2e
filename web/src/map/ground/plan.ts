import type { Point, Size } from '../grid';

const NAMES: Partial<Record<string, string>> = {
  ' ': 'unexplored',
  '.': 'floor',
  '#': 'wall',
  o: 'low cover',
  ':': 'rough ground',
  '~': 'water',
  '+': 'closed door',
  '/': 'open door',
};

/** A board in the signs of a text map. */
export class Plan implements Size {
  readonly width: number;
  readonly height: number;

  /** One that is `pictured` has a picture in place of its floor. */
  constructor(
    readonly rows: string[],
    readonly pictured = false,
  ) {
    this.width = rows[0]?.length ?? 0;
    this.height = rows.length;
  }

  /** A space, off the board. */
  sign(x: number, y: number): string {
    return this.rows[y]?.[x] ?? ' ';
  }

  level(x: number, y: number): number {
    return Number(this.sign(x, y)) || 0;
  }

  isOpen(x: number, y: number): boolean {
    return !'# '.includes(this.sign(x, y));
  }

  /** A wall with open ground beside it. The rock behind such walls is left undrawn. */
  isMasonry(x: number, y: number): boolean {
    const near = [-1, 0, 1];
    return (
      this.sign(x, y) === '#' && near.some((dx) => near.some((dy) => this.isOpen(x + dx, y + dy)))
    );
  }

  describe({ x, y }: Point): string {
    return NAMES[this.sign(x, y)] ?? `height ${this.level(x, y)}`;
  }
}
