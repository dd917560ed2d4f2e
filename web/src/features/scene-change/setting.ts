import type { Outline, RunRequest } from '../../api/types';
import type { Table } from '../../table/table';

export type Setting = NonNullable<RunRequest['setting']>;

/** The GM's choice of how to find a visited scene, which the Scenes page and the lab share. */
export function settingDraft({ drafts }: Table, scene: Outline) {
  return drafts.open(`setting.${scene.id}`, { chosen: null as Setting | null });
}

/** Whether the party could find it either afresh or as they left it. */
export function hasTwoSettings({ as_left, in_play }: Outline): boolean {
  return !!as_left && !in_play;
}

/** How a scene will be played: as the GM has chosen, or else as the server says. */
export function settingOf(table: Table, scene: Outline): Setting {
  const chosen = hasTwoSettings(scene) ? settingDraft(table, scene).fields.chosen : null;
  return chosen ?? (scene.as_left?.will_be_played ? 'as-left' : 'afresh');
}

/** Those other than heroes whom the party will find there, with those of one kind on one line. */
export function castOf({ as_left, cast }: Outline, setting: Setting): Outline['cast'] {
  const kinds = new Map<string, Outline['cast'][number]>();
  for (const line of setting === 'as-left' && as_left ? as_left.cast : cast) {
    const kind = JSON.stringify([line.name, line.side, line.hidden, line.drawing]);
    if (!line.hero) kinds.set(kind, { ...line, count: line.count + (kinds.get(kind)?.count ?? 0) });
  }
  return [...kinds.values()];
}

/** Whether the table has a map or foes on it. */
export const isSetOut = (table: Table) =>
  !!table.view.board || table.creatures.some(({ hero }) => !hero);
