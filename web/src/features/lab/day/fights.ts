import type { DayFight, Outline } from '../../../api/types';
import type { Table } from '../../../table/table';
import { castOf, settingOf } from '../../scene-change/setting';
import { sleepingGroups } from '../scenes';

export type Rest = NonNullable<DayFight['rest']>;

/** A fight that can be in a day: a scene's foes who are awake, or one of its groups. */
export interface Fight {
  key: string;
  label: string;
  scene?: Outline;
  group?: string;
}

/** Lists the fights of a prepared scene or, with none, of the table as it stands. */
export function fightsIn(table: Table, scene?: Outline): [Fight, ...Fight[]] {
  const name = scene?.name ?? 'The table as it stands';
  const fight = (group?: string): Fight => ({
    key: JSON.stringify([scene?.id, group]),
    label: group ? `${group} · ${name}` : name,
    scene,
    group,
  });
  return [fight(), ...sleepingGroups(table, scene).map(fight)];
}

/** A scene's groups in turn or, if it has none, its one fight, unless that has been won. */
export function likelyFightsIn(table: Table, scene?: Outline): Fight[] {
  if (scene && !castOf(scene, settingOf(table, scene)).length) return [];
  const [awake, ...groups] = fightsIn(table, scene);
  return groups.length ? groups : [awake];
}
