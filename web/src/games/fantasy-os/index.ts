import { signed, titled } from '../../ui';
import type { GameClient } from '../game';
import Builder from './builder/Builder.svelte';
import { gmPages, playerPages } from './camp/pages';
import CheckForm from './sheet/CheckForm.svelte';
import Sheet from './sheet/Sheet.svelte';
import Stage from './stage/Stage.svelte';
import { ATTRIBUTES, health, isToAct, type Creature, type View } from './table';

function describe(hero: Creature): string {
  if (hero.detail === 'glimpse') return '';
  const best = ATTRIBUTES.toSorted((a, b) => hero[b] - hero[a]).slice(0, 2);
  const gifts = best.map((name) => `${name.toUpperCase()}\u00a0${signed(hero[name])}`);
  return [...[hero.class ?? [], hero.weapon ?? 'unarmed'].flat().map(titled), ...gifts].join(' · ');
}

export default {
  // One stage serves both: what a seat may see and do is already in its view and its options.
  GmStage: Stage,
  PlayerStage: Stage,
  Sheet,
  CheckForm,
  Builder,
  gmPages,
  playerPages,
  describe,
  health,
  isToAct,
} satisfies GameClient<View>;
