import { untrack } from 'svelte';
import type { Creature, LogEvent } from '../../api/types';
import * as map from '../../map';
import type { Table } from '../../table/table';

/** The kinds of event after which the last deed is old news. */
const MOVING_ON = ['turn', 'round', 'undo', 'peace', 'scene'];

/** Works out whom this seat's map should show. Call it as a component starts. */
export function useFocus(table: Table): { readonly current: map.Focus } {
  const { selection, picker, game } = table;
  /** Who last moved, attacked or cast in the fight, and then at whom. */
  let involved = $state.raw<string[]>([]);

  const isDeed = ({ kind, trails }: LogEvent) =>
    kind === 'cast' || trails.length > 0 || game.events?.attacks?.includes(kind);
  const isToAct = (creature: Creature) => game.isToAct(creature, table.view);

  $effect.pre(() => {
    const { news } = table.log;
    const deed = untrack(() => table.view.round) ? news.findLast(isDeed) : undefined;
    if (deed) involved = deed.creatures;
    else if (news.some(({ kind }) => MOVING_ON.includes(kind))) involved = [];
  });

  const current = $derived.by(() => {
    const { actor } = selection;
    const hasTurn = !!actor && isToAct(actor);
    const occasion = `${actor?.id} ${actor?.at} ${hasTurn}`;

    const aimedAt = picker.openChoices.flatMap(({ creature }) => table.creature(creature) ?? []);
    if (actor?.at && aimedAt.length) {
      const foes = aimedAt.filter(({ side }) => side !== actor.side);
      const targets = nearestFirst(placed(foes.length ? foes : aimedAt), actor.at);
      // What can be aimed at oneself must not lose sight of oneself.
      const ahead = aimedAt.includes(actor) ? 0 : 1;
      return { bodies: targets.toSpliced(ahead, 0, ...placed([actor])), occasion, targets };
    }

    const doers = involved.map((id) => table.creature(id));
    // A friend who acts at the same time must not move the ground from under a finger.
    const wanted = hasTurn
      ? [actor, ...(doers[0]?.side === actor.side ? [] : doers)]
      : [...doers, table.creatures.find((each) => each.at && isToAct(each)), actor];
    return { bodies: placed(wanted), occasion, targets: [] };
  });

  return {
    get current() {
      return current;
    },
  };
}

function placed(creatures: (Creature | undefined)[]): map.Body[] {
  return creatures.flatMap((each) => (each?.at ? { at: each.at, size: each.size } : []));
}

function nearestFirst(bodies: map.Body[], from: string): map.Body[] {
  const far = ({ at }: map.Body) => map.apart(map.cornerOf(from), map.cornerOf(at));
  return bodies.toSorted((a, b) => far(a) - far(b));
}
