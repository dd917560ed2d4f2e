import type { Creature } from '../api/types';
import { Table } from './table';

const renamed = new WeakMap<Creature, Creature>();

/** The scene editor's table. A foe with no namesake has no number, as it will have none in play. */
export class SceneEditorTable extends Table {
  override get creatures(): Creature[] {
    const all = super.creatures;
    return all.map((creature) => {
      const name = /^(.+) H?1$/.exec(creature.name)?.[1];
      const isAlone = name && !all.some((each) => each !== creature && stemOf(each) === name);
      if (!isAlone || !this.resources.content.current?.bestiary.some((each) => each.name === name))
        return creature;
      // Screens compare creatures by identity.
      const shown = renamed.get(creature) ?? { ...creature, name };
      renamed.set(creature, shown);
      return shown;
    });
  }
}

function stemOf({ name }: Creature): string {
  return name.replace(/ H?\d+$/, '');
}
