import { untrack } from 'svelte';
import type { Camera } from './camera.svelte';
import type { Size } from './grid';
import type { Focus } from './types';

/** Keeps the camera on a focus, unless it has been steered by hand. Call it as a component starts. */
export function followFocus(
  camera: Camera,
  focus: () => Focus | undefined,
  screen: () => Size,
  /** The ground must not move under a token that is being dragged. */
  isCarrying: () => boolean,
): void {
  // As text, so that a view in which nobody has moved does not move the camera.
  const wanted = $derived(JSON.stringify([focus(), screen()]));
  let last: Focus | undefined;

  function follow(now: Focus) {
    const { bodies, occasion, targets } = now;
    const isAiming = targets.length > 0;
    const aimsOutOfSight =
      isAiming && !last?.targets.length && !targets.some((each) => camera.shows(each));
    if (occasion !== last?.occasion || aimsOutOfSight) camera.steered = false;
    last = now;
    if (!camera.steered && !isCarrying()) camera.include(bodies, isAiming);
  }

  $effect(() => {
    void wanted;
    untrack(() => {
      const [now, { width, height }] = [focus(), screen()];
      if (now && width && height) follow(now);
    });
  });
}
