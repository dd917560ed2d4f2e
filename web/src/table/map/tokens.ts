import type { Creature } from '../../api/types';
import type { MapToken } from '../../map';
import { titled } from '../../ui';
import { sideOutline, sideTone } from '../looks';
import type { Table } from '../table.svelte';

export function tokensOf(table: Table): MapToken[] {
  return table.creatures.flatMap((creature: Creature) => {
    const { id, name, at, side, hidden, fogged, condition } = creature;
    if (!at) return [];
    return {
      ...{ id, name, at },
      hidden: hidden || fogged,
      tone: sideTone(side),
      outline: sideOutline(side),
      portrait: table.pictures.url(creature.portrait),
      health: table.game.health(creature),
      description: [side, creature.health, condition].map(titled).join(', '),
      active: table.game.isToAct(creature, table.view),
      down: condition !== 'up',
      draggable: table.controls(id),
    };
  });
}
