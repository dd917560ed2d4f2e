import type { LogEvent, View } from '../../api/types';
import type { GameClient } from '../../table/gameClient';
import { listed } from '../../ui/words';

/** Names the creatures whose turn it is, and whom nobody but this seat plays. */
export function dueToAct(view: View, game: Pick<GameClient, 'isToAct'>): string[] {
  if (view.no_gm && view.seat.role === 'gm') return [];
  const holder = (id: string) => view.seats.find(({ heroes }) => heroes.includes(id))?.id ?? 'gm';
  return Object.values(view.creatures)
    .filter((each) => view.round && game.isToAct(each, view) && holder(each.id) === view.seat.id)
    .map(({ name }) => name);
}

export function turnInWords(names: string[]): string {
  const who = names.length > 3 ? `${names[0]} and ${names.length - 1} others` : listed(names);
  return `Your turn: ${who}`;
}

/**
 * Finds the answer to this seat's request among new events, when another seat settled it.
 * For the GM, it also finds the doubts about what has just been saved or brought in.
 */
export function verdictFor(view: View, news: LogEvent[]): string | undefined {
  const { id, name } = view.seat;
  const mine = news.filter(({ kind, by, audience, fields }) =>
    kind === 'ask'
      ? by === name
      : kind === 'warning' && (audience?.includes(id) || fields?.doubt !== undefined),
  );
  return mine.map(({ text }) => text).join('. ') || undefined;
}
