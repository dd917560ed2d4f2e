import type { Outline, Schema } from '../../../api/types';
import type { Table } from '../../../table/table';
import { settingOf } from '../../scene-change/setting';
import { sleepingGroups } from '../scenes';

export type WhichFight = Schema<'WhichFight'>;

/** Names a prepared scene or, with none, the table as it stands. */
export function whichFight(table: Table, scene: Outline | undefined, group: string): WhichFight {
  return {
    ...(scene && { scene: scene.id, setting: settingOf(table, scene) }),
    ...(sleepingGroups(table, scene).includes(group) && { group }),
  };
}

export const asQuery = (fight: WhichFight) =>
  String(new URLSearchParams(fight as Record<string, string>));
