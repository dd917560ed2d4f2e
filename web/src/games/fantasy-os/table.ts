import type { Sent, View as AnyView } from '../../api/types';
import { ROUGH_HEALTH, useTable as useAnyTable } from '../../table';
import { titled } from '../../ui';

export type Sheet = Sent<'FantasyOSSheet'>;
export type Creature = Sheet | Sent<'FantasyOSGlimpse'>;
export type View = Sent<'FantasyOSView'> & AnyView<Creature>;

export const ATTRIBUTES = ['str', 'dex', 'con', 'wil', 'int', 'soc'] as const;

export const useTable = useAnyTable<View>;

export type Content = Sent<'FantasyOSContent'>;

/** What heroes are made of at this table. */
export function useContent() {
  const table = useTable();
  return table.fetched<Content>('content', () => table.view.content);
}

export function isSheet(creature: Creature | undefined): creature is Sheet {
  return creature?.detail === 'sheet';
}

export function livingHeroes(view: View): Sheet[] {
  const sheets = Object.values(view.creatures).filter(isSheet);
  return sheets.filter(({ hero, condition }) => hero && condition !== 'dead');
}

/** Entries as the items of a list, after one for having none. */
export function orNone(names: string[], none: string) {
  return [
    { value: 'none', label: none },
    ...names.map((value) => ({ value, label: titled(value) })),
  ];
}

export function health(creature: Creature): number {
  if (creature.detail === 'glimpse') return ROUGH_HEALTH[creature.health];
  return Math.max(0, creature.hp) / Math.max(1, creature.max_hp);
}

export function isToAct(creature: Creature, view: View): boolean {
  return creature.id === view.turn;
}

/** The party first, then the other sides as the scene has them. */
export function bySide(creatures: Creature[]): { side: string; members: Creature[] }[] {
  return [...new Set(creatures.map(({ side }) => side))]
    .sort((a, b) => +(b === 'party') - +(a === 'party'))
    .map((side) => ({ side, members: creatures.filter((each) => each.side === side) }));
}

/** What is out of the ordinary about a creature, in words. */
export function marks({ condition, hidden, statuses, marks }: Creature): string[] {
  const down = condition !== 'up';
  const shown = down ? [condition, ...statuses.filter((each) => each !== 'prone')] : statuses;
  return [hidden ? 'hidden' : [], shown, marks].flat().map(titled);
}
