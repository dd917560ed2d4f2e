import type { Command as AnyGameCommand } from '../../api/commands';
import type { Schema, View as AnyView } from '../../api/types';
import { titled } from '../../ui';
import { CommandForm as AnyCommandForm, ROUGH_HEALTH, useTable as useAnyTable } from '../shared';

export type Sheet = Schema<'FantasyOSSheet'>;
export type Creature = Sheet | Schema<'FantasyOSGlimpse'>;
export type View = Schema<'FantasyOSView'> & AnyView<Creature>;
export type Content = Schema<'FantasyOSContent'>;
export type GameCommand = Schema<'FantasyOSCommand'>;
export type Command = AnyGameCommand<GameCommand>;

export const ATTRIBUTES = ['str', 'dex', 'con', 'wil', 'int', 'soc'] as const;

export const useTable = useAnyTable<View, GameCommand>;
export const CommandForm = AnyCommandForm<GameCommand>;

/** Fetches what heroes are made of at this table. */
export const useContent = () => useTable().resources.contentAs<Content>();

/** Entries as the items of a list, after one for having none. */
export function orNone(names: string[], none: string) {
  return [
    { value: 'none', label: none },
    ...names.map((value) => ({ value, label: titled(value) })),
  ];
}

export function health(creature: Creature): number {
  if (creature.condition !== 'up') return 0;
  if (creature.detail === 'glimpse') return ROUGH_HEALTH[creature.health];
  return Math.max(0, creature.hp) / Math.max(1, creature.max_hp);
}

export function isToAct(creature: Creature, view: View): boolean {
  return creature.id === view.turn;
}

/** What is out of the ordinary about a creature, in words, but for its condition. */
export function lesserMarks({ condition, hidden, asleep, statuses, marks }: Creature): string[] {
  const shown = statuses.filter((each) => condition === 'up' || each !== 'prone');
  const all = [hidden ? 'hidden' : [], asleep ? 'unaware' : [], shown, marks].flat();
  return [...new Set(all.map(titled))];
}

/** All that is out of the ordinary about a creature, in words. */
export function marks(creature: Creature): string[] {
  const { condition } = creature;
  return [...(condition === 'up' ? [] : [titled(condition)]), ...lesserMarks(creature)];
}

export const POOLS = {
  hp: { label: 'HP', tone: undefined },
  dp: { label: 'DP', tone: 'tide' },
  mana: { label: 'Mana', tone: 'magic' },
} as const;
