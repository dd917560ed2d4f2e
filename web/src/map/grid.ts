/** Squares and their names. Everything on the map is drawn in units of one square. */

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Something that fills `size` squares each way, from its top left square `at`. */
export interface Body {
  at: string;
  size?: number;
}

/** 0 is "a" and 27 "ab", as in a spreadsheet. */
export function columnName(column: number): string {
  const lead = column < 26 ? '' : columnName(Math.floor(column / 26) - 1);
  return lead + String.fromCharCode(97 + (column % 26));
}

/** The name of the square that holds a point, or null off the board. */
export function squareAt({ x, y }: Point, board: Size): string | null {
  if (x < 0 || y < 0 || x >= board.width || y >= board.height) return null;
  return nameOf({ x, y });
}

export function nearestSquare({ x, y }: Point, { width, height }: Size): string {
  return nameOf({ x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) });
}

export function nameOf({ x, y }: Point): string {
  return columnName(Math.floor(x)) + (Math.floor(y) + 1);
}

/** Points along a line, close enough together that a quick stroke skips no square. */
export function between(from: Point, to: Point): Point[] {
  const steps = Math.max(1, Math.ceil(apart(from, to) * 3));
  return Array.from({ length: steps }, (_, step) => ({
    x: from.x + ((to.x - from.x) * (step + 1)) / steps,
    y: from.y + ((to.y - from.y) * (step + 1)) / steps,
  }));
}

/** A square's top left corner. */
export function cornerOf(square: string): Point {
  const digits = square.search(/\d/);
  const letters = [...square.slice(0, digits)];
  const column = letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0);
  return { x: column - 1, y: Number(square.slice(digits)) - 1 };
}

/** The middle of a square, or of the larger body whose top left square it is. */
export function centreOf(square: string, size = 1): Point {
  const { x, y } = cornerOf(square);
  return { x: x + size / 2, y: y + size / 2 };
}

export function squaresUnder({ at, size = 1 }: Body): string[] {
  const { x, y } = cornerOf(at);
  return Array.from({ length: size * size }, (_, n) =>
    nameOf({ x: x + (n % size), y: y + Math.floor(n / size) }),
  );
}

/** The squares from one corner to another, or if it is `hollow`, those of its rim. */
export function squaresBetween(one: string, other: string, hollow = false): string[] {
  const [a, b] = [cornerOf(one), cornerOf(other)];
  const span = (from: number, to: number) =>
    Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => Math.min(from, to) + step);
  return span(a.y, b.y).flatMap((y) =>
    span(a.x, b.x)
      .filter((x) => !hollow || [a.x, b.x].includes(x) || [a.y, b.y].includes(y))
      .map((x) => nameOf({ x, y })),
  );
}

export function covers(body: Body, square: string): boolean {
  return squaresUnder(body).includes(square);
}

export function apart(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
