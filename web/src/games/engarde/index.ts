import { signed, titled } from '../../ui';
import type { GameClient } from '../game';
import Banner from './Banner.svelte';
import { paper } from './paper';
import Builder from './builder/Builder.svelte';
import * as between from './between/pages';
import CheckForm from './talk/CheckForm.svelte';
import GmStage from './GmStage.svelte';
import PlayerStage from './PlayerStage.svelte';
import Sheet from './Sheet.svelte';
import { ATTRIBUTES, health, isToAct, type Character, type View } from './table';

function describe(hero: Character): string {
  if (hero.detail === 'glimpse') return '';
  const best = [...ATTRIBUTES].sort((a, b) => hero[b] - hero[a]).slice(0, 2);
  const gifts = best.map((name) => `${titled(name)}\u00a0${signed(hero[name])}`);
  return [titled(hero.weapon ?? 'unarmed'), ...gifts].join(' · ');
}

function caption(one: Character): string {
  const state =
    one.detail === 'sheet' ? `${one.vitality} / ${one.max_vitality}` : titled(one.health);
  const stance = (one.condition === 'up' && one.stance) || [];
  return [state, ...[stance, one.statuses].flat().map(titled)].join(' · ');
}

export default {
  Banner,
  caption,
  inOrder: (view) => Object.values(view.creatures),
  paper,
  GmStage,
  PlayerStage,
  Sheet,
  Builder,
  CheckForm,
  gmPages: [...between.gmPages],
  playerPages: [...between.playerPages],
  describe,
  health,
  isToAct,
} satisfies GameClient<View>;
