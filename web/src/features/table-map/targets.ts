import type { Action } from '../../api/types';
import * as map from '../../map';
import type { Table } from '../../table/table';
import { titled } from '../../ui';

const isAimed = ({ choices }: Action) => choices.some(({ creature }) => creature);

/** What bears on each target: of the action begun, or else of the actor's first. */
export function targetTags(table: Table): map.Tag[] {
  const { picker, selection, game } = table;
  const toAct = selection.actor && game.isToAct(selection.actor, table.view);
  const action = picker.aiming ?? (toAct ? picker.options?.actions.find(isAimed) : undefined);
  return (action?.choices ?? []).flatMap(({ creature, marks }) => {
    const target = table.creature(creature);
    const size = target?.size;
    const square = (picker.aiming || target?.side !== selection.actor?.side) && target?.at;
    return square ? marks.map((mark) => ({ square, size, text: titled(mark) })) : [];
  });
}

/** Rings all that the action begun can be aimed at, and the square of what is offered. */
export function targetRings(table: Table, offer?: { square: string; size?: number }): map.Overlay {
  const bodies = table.picker.openChoices.map(({ square, creature }) =>
    square ? { at: square, size: 1 } : table.creature(creature),
  );
  return map.targetsOverlay(
    [...bodies, { at: offer?.square, size: offer?.size }].flatMap((each) =>
      each?.at ? { at: each.at, size: each.size } : [],
    ),
  );
}
