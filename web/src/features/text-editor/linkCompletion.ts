/** Offers what a link could name, once `[[` has been typed. */

import type { Completion, CompletionSource } from '@codemirror/autocomplete';
import type { TableApi } from '../../api/tableApi';
import type { Kind, Outline, PageCard, PageView, TextNode } from '../../api/types';
import type { Table } from '../../table/table';
import { grouped, searchable } from '../../ui';
import type { Content } from '../entries/entries';

interface Linkable {
  label: string;
  detail: string;
  /** What goes between the brackets. */
  link: string;
  boost?: number;
}

export function linkCompletion(table: Table): CompletionSource {
  return async (context) => {
    const typed = context.matchBefore(/\[\[[^[\]|]*/);
    if (!typed) return null;
    const [name = '', part] = typed.text.slice(2).split('#');
    const isHeading = part !== undefined;
    const finding = isHeading ? headings(table.api.campaign, name) : everything(table);
    return {
      from: typed.from + 2 + (isHeading ? name.length + 1 : 0),
      // With no connection there is nothing to offer, and typing goes on.
      options: (await finding.catch(() => [])).map(completion),
      validFor: /^[^[\]|#]*$/,
    };
  };
}

function completion({ link, ...shown }: Linkable): Completion {
  return {
    ...shown,
    apply(view, _, from, to) {
      const rest = /^[^[\]\n]*\]\]/.exec(view.state.sliceDoc(to, view.state.doc.lineAt(to).to));
      view.dispatch({
        changes: { from, to: to + (rest?.[0].length ?? 0), insert: `${link}]]` },
        selection: { anchor: from + link.length + 2 },
      });
    },
  };
}

async function everything(table: Table): Promise<Linkable[]> {
  const [api, isGm] = [table.api.campaign, table.isGm];
  const [pages, content, kinds, scenes] = await Promise.all([
    api.get<PageCard[]>('journal'),
    api.get<Content>('content'),
    isGm ? api.get<Kind[]>('content/kinds') : [],
    isGm ? api.get<Outline[]>('scenes') : [],
  ]);
  const others = [
    ...scenes.map(({ name }) => ({ name, kind: 'scene' })),
    ...table.creatures.filter(({ hero }) => hero).map(({ name }) => ({ name, kind: 'hero' })),
    ...kinds.flatMap(
      ({ key, one }) => content[key]?.map(({ name }) => ({ name, kind: one })) ?? [],
    ),
  ];
  const names = [...pages.map(({ title }) => title), ...others.map(({ name }) => name)];
  const namesakes = grouped(names, searchable);
  const isShared = (name: string) => namesakes.get(searchable(name))?.length !== 1;
  return [
    ...pages.flatMap(({ title, folder, aliases }) => {
      const link = (isGm && folder && isShared(title) ? `${folder}/` : '') + linkable(title);
      return [
        { label: title, detail: folder || 'page', link, boost: 2 },
        ...aliases.map((label) => ({ label, detail: title, link: `${link}|${label}`, boost: 1 })),
      ];
    }),
    ...others.map(({ name, kind }) => ({
      label: name,
      detail: kind,
      link: (isShared(name) ? `${kind}: ` : '') + linkable(name),
    })),
  ];
}

async function headings(api: TableApi, name: string): Promise<Linkable[]> {
  const title = name.split('/').at(-1) ?? '';
  const [page] = title ? await api.get<PageCard[]>(`journal?q=${encodeURIComponent(title)}`) : [];
  const nodes = page ? (await api.get<PageView>(`journal/${page.id}`)).nodes : [];
  return nodes
    .filter(({ tag }) => /^h\d$/.test(tag))
    .map((node) => ({ label: wordsOf(node), detail: 'heading', link: linkable(wordsOf(node)) }));
}

function wordsOf({ tag, text = '', children }: TextNode): string {
  return tag === 'comment' ? '' : (children?.map(wordsOf).join('') ?? text);
}

/** A name with signs that would end a link is found by the name of its file, which has none. */
function linkable(name: string): string {
  return /[#|^[\]/]/.test(name) ? name.replace(/[\s\\/:*?"<>|#^[\]]+/g, ' ').trim() : name;
}
