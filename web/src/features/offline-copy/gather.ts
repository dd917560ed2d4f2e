/** Collects what goes into the file, by the seat's own routes. They decide what it may see. */

import { Refused } from '../../api/http';
import type { Creature, PageCard, PageView, TextNode } from '../../api/types';
import type { Table } from '../../table/table';
import { moment } from '../../ui';
import { groupOf } from '../journal/readers';
import { paperOf } from '../sheet-tools/paper';
import type { Copy, CopiedHero } from './document';
import { InlinePictures } from './pictures';

export async function gather(
  table: Table,
  onprogress: (done: number, of: number) => void,
  signal: AbortSignal,
): Promise<Copy> {
  const { api, view } = table;
  const inline = new InlinePictures();
  const picture = (route: string) => inline.address(() => unlessRefused(api.getBlob(route)));

  async function copied(hero: Creature): Promise<CopiedHero> {
    const { id, name, portrait } = hero;
    const face = portrait ? await picture(`pictures/${portrait}`) : undefined;
    return { id, name, portrait: face, ...(await paperOf(table, hero)) };
  }

  const heroes = await Promise.all(
    table.creatures.filter(({ id }) => table.controls(id)).map(copied),
  );
  const cards = await api.get<PageCard[]>('journal');
  const pages: Copy['pages'] = [];
  const pictures: Copy['pictures'] = new Map();
  for (const [done, card] of cards.entries()) {
    signal.throwIfAborted();
    onprogress(done, cards.length);
    const page = await unlessRefused(api.get<PageView>(`journal/${card.id}`));
    if (!page) continue;
    pages.push({ ...page, group: groupOf(page.owner, view) });
    for (const node of picturesIn(page.nodes)) {
      pictures.set(node, await picture(`journal/files/${node.target?.id}`));
    }
  }
  const saved = moment(new Date().toISOString());
  const { campaign, seat } = view;
  return { campaign, player: seat.name, saved, heroes, pages, pictures, missing: inline.missing };
}

function picturesIn(nodes: TextNode[]): TextNode[] {
  return nodes.flatMap((node) => (node.tag === 'picture' ? node : picturesIn(node.children ?? [])));
}

/** The GM may hide a page meanwhile, and a picture may be damaged. Any other failure is thrown. */
function unlessRefused<T>(asked: Promise<T>): Promise<T | undefined> {
  return asked.catch((error) => {
    if (error instanceof Refused && [400, 404, 422].includes(error.status)) return undefined;
    throw error;
  });
}
