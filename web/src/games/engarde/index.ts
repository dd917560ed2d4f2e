import type { GameClient } from '../../table/gameClient';
import { lazy, signed, titled } from '../../ui';
import { FightButton } from '../shared';
import * as between from './between/pages';
import { forms } from './forms';
import { paper } from './paper';
import PlayerStage from './PlayerStage.svelte';
import Prompts from './Prompts.svelte';
import Sheet from './Sheet.svelte';
import { ATTRIBUTES, health, isToAct, type Character, type View } from './table';
import { callsAt } from './talk/calls';

function describe(hero: Character): string {
  if (hero.detail === 'glimpse') return '';
  const best = [...ATTRIBUTES].sort((a, b) => hero[b] - hero[a]).slice(0, 2);
  const gifts = best.map((name) => `${titled(name)}\u00a0${signed(hero[name])}`);
  return [titled(hero.weapon ?? 'unarmed'), ...gifts].join(' · ');
}

function caption(one: Character): string {
  if (one.condition !== 'up') return titled(one.condition);
  const state =
    one.detail === 'sheet' ? `${one.vitality} / ${one.max_vitality}` : titled(one.health);
  return [state, ...[one.stance ?? [], one.statuses].flat().map(titled)].join(' · ');
}

function waitingFor(view: View): string | undefined {
  const mine = callsAt(view).find(({ hero }) => view.seat.heroes.includes(hero.id));
  return mine && `The GM asks ${mine.hero.name} for a check`;
}

export default {
  Banner: lazy(() => import('./Banner.svelte')),
  caption,
  inOrder: (view) => Object.values(view.creatures),
  paper,
  GmStage: lazy(() => import('./GmStage.svelte')),
  PlayerStage,
  Sheet,
  Builder: lazy(() => import('./builder/Builder.svelte')),
  FightControls: FightButton,
  CheckForm: lazy(() => import('./talk/CheckForm.svelte')),
  Prompts,
  gmPages: [...between.gmPages],
  playerPages: [...between.playerPages],
  growsBy: 'xp',
  forms,
  events: {
    outcomeTones: { 'great-success': 'gold', complication: 'bad', misfire: 'bad' },
    breaks: ['session', 'downtime'],
    milestones: ['secret', 'named'],
    attacks: ['strike'],
    misses: ['failure', 'complication'],
    isRest: ({ kind, fields }) => kind === 'week' && 'vitality' in fields,
  },
  pools: (one) =>
    one.detail === 'sheet'
      ? [{ label: 'Vitality', value: one.vitality, max: one.max_vitality }]
      : [],
  hints: () => import('./hints'),
  describe,
  waitingFor,
  health,
  isToAct,
} satisfies GameClient<View>;
