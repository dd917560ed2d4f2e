import { stroke, fill } from '../draw';
import { faded } from '../palette';
import type { Overlay } from '../types';
import { feather, marked, veil } from './veil';

/** Dims what is only remembered, and blanks what is unexplored, unless it is seen through. */
export function fogOverlay(shades: string[], seesThroughFog: boolean, dark: boolean): Overlay {
  return veil(shades, (context, { fog }) => {
    // It is darker than any ground in either theme, so it must not spill onto a light page.
    context.clip(marked(shades, /.+/g));
    const unexplored = marked(shades, /0+/g);
    // In the dark, the darkness does the dimming.
    if (!dark) feather(context, marked(shades, /1+/g), faded(fog, seesThroughFog ? 0.3 : 0.5));
    if (seesThroughFog) return feather(context, unexplored, faded(fog, dark ? 0.3 : 0.62));
    // It is whole up to the edge of what is known, and fades from there.
    for (let coat = 0; coat < 2; coat++) feather(context, unexplored, fog);
    fill(context, unexplored, fog);
    stroke(context, unexplored, fog, 0.15);
  });
}
