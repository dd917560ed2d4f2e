/** Works out what a point on the map is aimed at. Everything is in squares. */

import { apart, clamp, cornerOf, nameOf, squareAt } from '../../map/grid';
import type { Point, Size } from '../../map/grid';
import type { Barrier } from '../../map/types';

export type Line = [Point, Point];

export const endsOf = ([, x1, y1, x2, y2]: Barrier): Line => [
  { x: x1, y: y1 },
  { x: x2, y: y2 },
];

export const isDoor = ([kind]: Barrier) => kind === 'door' || kind === 'open-door';

/** The top left square of a body of that size whose middle is as near a point as it can be. */
export function centredOn({ x, y }: Point, size: number, { width, height }: Size): string {
  const start = (at: number, room: number) =>
    clamp(Math.round(at - size / 2), 0, Math.max(0, room - size));
  return nameOf({ x: start(x, width), y: start(y, height) });
}

export function pieceAt(barriers: Barrier[], at: Point, reach: number): Barrier | undefined {
  return nearest(barriers, (each) => apart(at, nearestOn(endsOf(each), at)), reach);
}

export function endAt(barriers: Barrier[], at: Point, reach: number): Point | undefined {
  return nearest(barriers.flatMap(endsOf), (end) => apart(at, end), reach);
}

export function nearestCorner({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}

/** The side of a square that is nearest to a point. */
export function nearestEdge(at: Point): Line {
  const [corner, x, y] = [nearestCorner(at), Math.floor(at.x), Math.floor(at.y)];
  return Math.abs(at.x - corner.x) < Math.abs(at.y - corner.y)
    ? [
        { x: corner.x, y },
        { x: corner.x, y: y + 1 },
      ]
    : [
        { x, y: corner.y },
        { x: x + 1, y: corner.y },
      ];
}

/** The part of a wall that a tap would open: one square of it, in step with the grid. */
export function openingIn(wall: Line, at: Point): Line {
  const [from, to] = wall;
  if (apart(from, to) <= 1.5) return wall;
  const axis = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y) ? 'x' : 'y';
  const [least, most] = [Math.min(from[axis], to[axis]), Math.max(from[axis], to[axis])];
  const start = clamp(Math.floor(nearestOn(wall, at)[axis]), least, most - 1);
  const where = (value: number) => along(wall, (value - from[axis]) / (to[axis] - from[axis]));
  return [where(start), where(start + 1)];
}

/** The two neighbouring squares that a line parts, nearest to a point. */
export function partedBy(line: Line, at: Point, board: Size): [string, string] | undefined {
  const on = nearestOn(line, at);
  const near = [-1, 0, 1].flatMap((dx) =>
    [-1, 0, 1].flatMap((dy) => squareAt({ x: on.x + dx, y: on.y + dy }, board) ?? []),
  );
  const steps = near.flatMap((one, n) =>
    near.slice(n + 1).map((other): [string, string] => [one, other]),
  );
  // A straight step comes before a diagonal one.
  const remoteness = (step: [string, string]) =>
    apart(on, along(stepOf(step), 0.5)) + 10 * apart(...stepOf(step));
  const crossing = steps.filter((step) => apart(...stepOf(step)) < 1.5 && parts(line, step));
  return nearest(crossing, remoteness, Infinity);
}

/** Whether a line runs between the middles of two squares. */
export function parts(line: Line, squares: [string, string]): boolean {
  const straddles = ([a, b]: Line, points: Line) => {
    const [one, other] = points.map(
      ({ x, y }) => (b.x - a.x) * (y - a.y) > (b.y - a.y) * (x - a.x),
    );
    return one !== other;
  };
  return straddles(line, stepOf(squares)) && straddles(stepOf(squares), line);
}

/** Many walls run exactly through a square's middle, so a step is taken a hair off it. */
function stepOf(squares: [string, string]): Line {
  return squares.map(cornerOf).map(({ x, y }) => ({ x: x + 0.501, y: y + 0.502 })) as Line;
}

function nearestOn(line: Line, { x, y }: Point): Point {
  const [a, b] = line;
  const share = ((x - a.x) * (b.x - a.x) + (y - a.y) * (b.y - a.y)) / apart(a, b) ** 2;
  return along(line, clamp(share, 0, 1));
}

function along([a, b]: Line, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

function nearest<T>(things: T[], gapTo: (thing: T) => number, reach: number): T | undefined {
  let best: T | undefined;
  for (const thing of things) {
    const gap = gapTo(thing);
    if (gap <= reach) [best, reach] = [thing, gap];
  }
  return best;
}
