export { default as BattleMap } from './BattleMap.svelte';
export type { Cue, Effect, Surface } from './effects/cues';
export const loadEffects = () => import('./effects/Effects.svelte');
export { apart, cornerOf, covers, type Body, nameOf, type Point, squaresBetween } from './grid';
export { areaOverlay } from './overlays/area';
export { pathOverlay } from './overlays/path';
export { pingOverlay } from './overlays/ping';
export { reachOverlay, type Reachable } from './overlays/reach';
export { tagsOverlay, type Tag } from './overlays/tags';
export { targetsOverlay } from './overlays/targets';
export type {
  Backdrop,
  Focus,
  MapFeature,
  MapProps,
  MapToken,
  Outline,
  Overlay,
  Pen,
  Stroke,
} from './types';
