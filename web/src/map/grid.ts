/** Squares and their names. Everything on the map is drawn in units of one square. */

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** 0 is "a" and 27 "ab", as in a spreadsheet. */
export function columnName(column: number): string {
  const lead = column < 26 ? '' : columnName(Math.floor(column / 26) - 1);
  return lead + String.fromCharCode(97 + (column % 26));
}

/** The name of the square that holds a point, or null off the board. */
export function squareAt({ x, y }: Point, board: Size): string | null {
  if (x < 0 || y < 0 || x >= board.width || y >= board.height) return null;
  return columnName(Math.floor(x)) + (Math.floor(y) + 1);
}

/** A square's top left corner. */
export function cornerOf(square: string): Point {
  const digits = square.search(/\d/);
  const letters = [...square.slice(0, digits)];
  const column = letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0);
  return { x: column - 1, y: Number(square.slice(digits)) - 1 };
}

export function centreOf(square: string): Point {
  const { x, y } = cornerOf(square);
  return { x: x + 0.5, y: y + 0.5 };
}

export function apart(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
