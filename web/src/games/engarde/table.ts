import type { Sent, View as AnyView } from '../../api/types';
import { ROUGH_HEALTH, useTable as useAnyTable } from '../../table';

export type Sheet = Sent<'EnGardeSheet'>;
export type Character = Sheet | Sent<'EnGardeGlimpse'>;
export type View = Sent<'EnGardeView'> & AnyView<Character>;

export const ATTRIBUTES = ['brawn', 'edge', 'endure', 'wit', 'aether', 'resolve'] as const;

export const useTable = useAnyTable<View>;

export function health(character: Character): number {
  if (character.detail === 'glimpse') return ROUGH_HEALTH[character.health];
  return character.vitality / character.max_vitality;
}

export function isToAct(character: Character, view: View): boolean {
  return character.side === view.turn && character.condition === 'up' && !character.done;
}

/** The party first, then the other sides as the scene has them. */
export function sidesOf(characters: Character[]): string[] {
  const sides = [...new Set(characters.map(({ side }) => side))];
  return sides.sort((a, b) => +(b === 'party') - +(a === 'party'));
}
