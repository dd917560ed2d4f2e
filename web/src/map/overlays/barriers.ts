import { stroke } from '../draw';
import { faded } from '../palette';
import type { Barrier, Overlay } from '../types';

/** Doors between squares always, and the walls and windows too where no picture shows them. */
export function barriersOverlay(barriers: Barrier[], withWalls: boolean): Overlay {
  const paths = {
    wall: new Path2D(),
    window: new Path2D(),
    door: new Path2D(),
    'open-door': new Path2D(),
  };
  for (const [kind, x1, y1, x2, y2] of barriers) {
    paths[kind].moveTo(x1, y1);
    paths[kind].lineTo(x2, y2);
  }
  return {
    level: 'under',
    paint({ context, palette }) {
      if (withWalls) {
        stroke(context, paths.wall, faded(palette.bg, 0.8), 0.16);
        stroke(context, paths.wall, palette.ink, 0.08);
        stroke(context, paths.window, palette.tones.tide, 0.1);
      }
      stroke(context, paths.door, palette.bg, 0.24);
      stroke(context, paths.door, palette.tones.gold, 0.15);
      context.setLineDash([0.02, 0.17]);
      stroke(context, paths['open-door'], palette.tones.gold, 0.09);
    },
  };
}
