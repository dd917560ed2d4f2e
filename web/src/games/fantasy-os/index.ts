import type { GameClient, Pool } from '../../table/gameClient';
import { lazy, signed, titled } from '../../ui';
import { FightButton } from '../shared';
import { gmPages, playerPages } from './camp/pages';
import { forms } from './forms';
import { paper } from './paper';
import Prompts from './prompts/Prompts.svelte';
import CheckForm from './sheet/CheckForm.svelte';
import Sheet from './sheet/Sheet.svelte';
import Stage from './stage/Stage.svelte';
import { ATTRIBUTES, health, isToAct, marks, POOLS, type Creature, type View } from './table';

function describe(hero: Creature): string {
  if (hero.detail === 'glimpse') return '';
  const best = ATTRIBUTES.toSorted((a, b) => hero[b] - hero[a]).slice(0, 2);
  const gifts = best.map((name) => `${name.toUpperCase()}\u00a0${signed(hero[name])}`);
  return [...[hero.class ?? [], hero.weapon ?? 'unarmed'].flat().map(titled), ...gifts].join(' · ');
}

function caption(one: Creature): string {
  const clock = one.clock ? `${one.clock.next} ${one.clock.when}` : [];
  const state = one.detail === 'sheet' ? `${one.hp} HP` : titled(one.health);
  return [state, marks(one), clock].flat().join(' · ');
}

function pools(one: Creature): Pool[] {
  if (one.detail !== 'sheet') return [];
  return (['hp', 'dp', 'mana'] as const)
    .map((pool) => ({ ...POOLS[pool], value: one[pool], max: one[`max_${pool}`] }))
    .filter(({ max }) => max > 0);
}

function inOrder({ round, order, creatures }: View): Creature[] {
  const all = round ? order.flatMap((id) => creatures[id] ?? []) : Object.values(creatures);
  return all.filter(({ hero, condition }) => hero || condition === 'up');
}

export default {
  Banner: lazy(() => import('./Banner.svelte')),
  caption,
  inOrder,
  paper,
  // One stage serves both: what a seat may see and do is already in its view and its options.
  GmStage: Stage,
  PlayerStage: Stage,
  Sheet,
  FightControls: FightButton,
  CheckForm,
  Prompts,
  Builder: lazy(() => import('./builder/Builder.svelte')),
  gmPages,
  playerPages,
  growsBy: 'level',
  forms,
  events: {
    outcomeTones: { 'critical-success': 'gold', 'critical-hit': 'gold', 'critical-failure': 'bad' },
    milestones: ['injury', 'level'],
    attacks: ['attack'],
    isRest: ({ kind }) => kind === 'rest',
  },
  pools,
  hints: () => import('./hints'),
  describe,
  health,
  isToAct,
} satisfies GameClient<View>;
