import type { Creature, Options, Sentences } from '../../api/types';
import type { PaperSheet } from '../../table/gameClient';
import type { Table } from '../../table/table';
import { entryNamed, type Content } from '../entries/entries';
import { sentencesOf } from '../entries/sentences';

/** A creature's sheet for reading away from the table. The seat's own routes decide what it holds. */
export async function paperOf({ api, game }: Table, creature: Creature): Promise<PaperSheet> {
  const [{ actions }, content, sentences] = await Promise.all([
    api.get<Options>(`options/${encodeURIComponent(creature.id)}`),
    api.get<Content>('content'),
    api.get<Record<string, Record<string, Sentences>>>('content/sentences'),
  ]);
  return game.paper(creature, actions, (kind, name) => {
    const text = String(entryNamed(content, kind, name)?.text ?? '').trim();
    const rules = sentencesOf(sentences, { kind, name }).map((sentence) => `${sentence}.`);
    return [text, ...rules].join(' ').trim();
  });
}
