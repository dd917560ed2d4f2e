import type { Outline } from '../../api/types';
import type { Table } from '../../table/table';
import { settingOf } from '../scene-change/setting';

export const hasFoes = ({ cast, as_left }: Outline) =>
  [...cast, ...(as_left?.cast ?? [])].some(({ hero }) => !hero);

/** The prepared scenes in which there can be a fight, once they have been fetched. */
export function scenesWithFoes(table: Table): Outline[] | undefined {
  return table.resources.scenes.current?.filter(hasFoes);
}

/** The groups that the party can walk in on: a scene's or, with none, the table's. */
export function sleepingGroups(table: Table, scene?: Outline): string[] {
  if (!scene) return table.view.groups.filter(({ asleep }) => asleep).map(({ name }) => name);
  return ((settingOf(table, scene) === 'as-left' && scene.as_left) || scene).groups;
}
