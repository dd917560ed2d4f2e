import Coins from '@lucide/svelte/icons/coins';
import Compass from '@lucide/svelte/icons/compass';
import Dumbbell from '@lucide/svelte/icons/dumbbell';
import Hammer from '@lucide/svelte/icons/hammer';
import Handshake from '@lucide/svelte/icons/handshake';
import HeartPulse from '@lucide/svelte/icons/heart-pulse';
import type { Icon, Tone } from '../../../ui';
import { livingHeroes } from '../../shared';
import type { Sheet, View } from '../table';

export type Activity = View['weeks'][number]['doings'][string]['activity'];

export const ACTIVITIES: Record<Activity, { icon: Icon; tone: Tone }> = {
  heal: { icon: HeartPulse, tone: 'good' },
  train: { icon: Dumbbell, tone: 'tide' },
  craft: { icon: Hammer, tone: 'warn' },
  network: { icon: Handshake, tone: 'accent' },
  repay: { icon: Coins, tone: 'gold' },
  pursue: { icon: Compass, tone: 'magic' },
};

export function ownHeroes(view: View): Sheet[] {
  return livingHeroes(view).filter(({ id }) => view.seat.heroes.includes(id));
}

/** How a hero spent a week. An id is made from a name, so it may be "constructor". */
export function doingOf({ id }: Sheet, doings: View['weeks'][number]['doings']) {
  return Object.hasOwn(doings, id) ? doings[id] : undefined;
}

export function hasWeekToSpend(hero: Sheet, view: View): boolean {
  const week = view.weeks.at(-1);
  return !!week && !week.closed && !doingOf(hero, week.doings);
}
