import { arc, fill, isolated, stroke } from '../draw';
import { centreOf, type Point } from '../grid';
import { outlined } from '../overlays/reach';
import { feather, marked, veil } from '../overlays/veil';
import { faded } from '../palette';
import type { MapBoard, MapToken, Overlay } from '../types';

const NIGHT = '#070b1f';
const FIRELIGHT = '#ffc266';
const EMBERS = '#ff8f2e';

/** Darkens what no light reaches, or for players what they cannot see, and warms the rest. */
export function darknessOverlay(board: MapBoard, tokens: MapToken[]): Overlay {
  const { lit, fog, features = [] } = board;
  const shades = lit ?? fog ?? [];
  const lights = [
    ...features.flatMap(({ kind, at, number }) =>
      kind === 'light' && number ? { middle: centreOf(at), radius: number + 0.5 } : [],
    ),
    ...tokens.flatMap(({ at, size = 1, light }) =>
      light ? { middle: centreOf(at, size), radius: light + size / 2 } : [],
    ),
  ];
  return veil(board.rows, (context) => {
    // Firelight stops at the board's edge and at the walls, and so lies only on what is bright.
    isolated(context, () => {
      context.clip(marked(board.rows, /.+/g));
      for (const { middle, radius } of lights) glow(context, middle, radius);
      context.globalCompositeOperation = 'destination-out';
      feather(context, marked(shades, lit ? /0+/g : /[01]+/g), 'black');
    });
    feather(context, marked(shades, lit ? /0+/g : /1+/g), faded(NIGHT, lit ? 0.46 : 0.6));
  });
}

/** For the GM in the dark, a line around what the heroes see. */
export function sightOverlay(shades: string[]): Overlay {
  const seen = shades.flatMap((row, y) =>
    [...row.matchAll(/2/g)].map(({ index: x }) => ({ x, y })),
  );
  const { edge } = outlined(seen);
  return {
    level: 'under',
    paint({ context, palette, zoom }) {
      stroke(context, edge, faded(palette.bg, 0.6), 3.5 / zoom);
      context.setLineDash([0.12, 0.21]);
      stroke(context, edge, palette.tones.tide, 2 / zoom);
    },
  };
}

function glow(context: CanvasRenderingContext2D, middle: Point, radius: number): void {
  const light = context.createRadialGradient(middle.x, middle.y, 0, middle.x, middle.y, radius);
  light.addColorStop(0, faded(FIRELIGHT, 0.44));
  light.addColorStop(0.45, faded(EMBERS, 0.2));
  light.addColorStop(1, faded(EMBERS, 0));
  fill(context, arc(middle, radius), light);
}
