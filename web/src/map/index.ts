export { default as BattleMap } from './BattleMap.svelte';
export { reachOverlay } from './overlays/reach';
export { targetsOverlay } from './overlays/targets';
export type { MapToken, Outline, Overlay } from './types';
