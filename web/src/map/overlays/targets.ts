import { line, stroke } from '../draw';
import { centreOf } from '../grid';
import type { Overlay } from '../types';

/** Brackets around the squares that an action can be aimed at. */
export function targetsOverlay(squares: string[]): Overlay {
  const brackets = new Path2D();
  for (const { x, y } of squares.map(centreOf)) {
    for (const dx of [-0.54, 0.54]) {
      for (const dy of [-0.54, 0.54]) {
        brackets.addPath(line([x + dx / 2, y + dy], [x + dx, y + dy], [x + dx, y + dy / 2]));
      }
    }
  }
  return {
    level: 'over',
    paint({ context, palette }) {
      stroke(context, brackets, palette.bg, 0.13);
      stroke(context, brackets, palette.tones.accent, 0.07);
    },
    describe: (square) => (squares.includes(square) ? 'a target' : undefined),
  };
}
