/** Flagstones, and the terraces that stand above them. */

import { box, fill, line, stroke, write } from '../draw';
import type { Point } from '../grid';
import { faded, mix } from '../palette';
import { grain, raise, region, type Patch } from './patch';

const HIGHEST = 9;

export function paintFloor(patch: Patch): void {
  const { context, plan, palette } = patch;
  const open = patch.squares.filter(({ x, y }) => plan.isOpen(x, y));
  context.fillStyle = palette.joint;
  for (const { x, y } of open) context.fillRect(x, y, 1, 1);
  for (const square of open) if (!plan.level(square.x, square.y)) flagstone(patch, square, 0);
}

export function paintTerraces(patch: Patch): void {
  const { plan, palette } = patch;
  for (let level = 1; level <= HIGHEST; level++) {
    const reaches = (x: number, y: number) => plan.level(x, y) >= level;
    const squares = patch.squares.filter(({ x, y }) => reaches(x, y));
    if (!squares.length) return;
    raise(patch, region(squares, reaches, 0.06), palette.joint, 0.3);
    for (const square of squares.filter(({ x, y }) => plan.level(x, y) === level)) {
      flagstone(patch, square, level);
      ledge(patch, square, level);
    }
  }
}

function flagstone({ context, palette, detailed }: Patch, square: Point, level: number): void {
  const { x, y } = square;
  const random = grain(square);
  const stone = mix(
    mix(palette.floor, palette.floorWarm, random()),
    palette.joint,
    random() * 0.18,
  );
  context.fillStyle = mix(stone, palette.high, level && 0.85 - 0.8 ** level * 0.8);
  if (!detailed) return context.fillRect(x + 0.03, y + 0.03, 0.94, 0.94);

  context.fill(box(x + 0.016, y + 0.016, 0.968, 0.968, 0.05));
  stroke(context, line([x + 0.06, y + 0.035], [x + 0.94, y + 0.035]), '#ffffff10', 0.025);
  for (let speck = 0; speck < 10; speck++) {
    context.fillStyle = speck % 2 ? '#ffffff0e' : faded(palette.shade, 0.1);
    context.fillRect(x + random() * 0.94, y + random() * 0.94, 0.02 + random() * 0.03, 0.022);
  }
  if (random() < 0.13) {
    const start = x + 0.25 + random() * 0.5;
    const steps = [0, 1, 2, 3].map((step): [number, number] => [
      start + (random() - 0.5) * 0.22,
      y + 0.02 + step * 0.13,
    ]);
    stroke(context, line(...steps), faded(palette.joint, 0.75), 0.016);
  }
}

/** The drop on the near side, the light along the far one, and the height as a figure. */
function ledge({ context, plan, palette, detailed }: Patch, { x, y }: Point, level: number): void {
  const drop = (dx: number, dy: number) =>
    plan.isOpen(x + dx, y + dy) ? level - plan.level(x + dx, y + dy) : 0;
  if (drop(0, -1) > 0) fill(context, box(x, y, 1, 0.035), '#ffffff44');
  if (drop(-1, 0) > 0) fill(context, box(x, y, 0.035, 1), '#ffffff44');
  if (drop(1, 0) > 0) fill(context, box(x + 0.95, y, 0.05, 1), faded(palette.wallFace, 0.6));
  if (drop(0, 1) > 0) {
    const depth = Math.min(0.28, 0.06 + 0.07 * drop(0, 1));
    fill(context, box(x, y + 1 - depth, 1, depth), faded(palette.wallFace, 0.75));
  }
  if (!detailed) return;
  const style = { size: 0.2, font: palette.textFont, colour: faded(palette.ink, 0.6) };
  write(context, `+${level}`, { x: x + 0.21, y: y + 0.18 }, style);
}
