import type { PageView, Schema } from '../../api/types';
import { recall, remember } from '../../browser/storage';
import type { Table } from '../../table/table';
import type { Tickable } from '../text/tickBoxes';
import { PageText, type Save, type Unsaved } from './pageText.svelte';

/** By a key for each writer, since two tabs of one browser may be writing in one page. */
type Kept = Record<string, Unsaved & { page: string }>;

const byTable = new WeakMap<Table, Map<string, PageText>>();

/** Gives the one text of a page that this screen writes in. */
export function textOf(table: Table, page: string): PageText {
  const texts = resumeSaving(table);
  const text = texts.get(page) ?? pageText(table, page, `${page}.${Math.random()}`);
  texts.set(page, text);
  return text;
}

/** Lets a page's boxes be ticked as it is read, if this seat may write in it. */
export function tickableOf(table: Table, page: PageView): Tickable | undefined {
  if (!mayWriteIn(table, page)) return undefined;
  const text = textOf(table, page.id);
  return {
    shown: page.markdown,
    get text() {
      return text.text;
    },
    write(ticked) {
      text.type(ticked);
      void text.save();
    },
  };
}

export function mayWriteIn({ api }: Table, page: PageView): boolean {
  return page.may_write && !page.discarded && !api.isReadOnly;
}

/** The first time, sends whatever an earlier visit left unsaved. */
export function resumeSaving(table: Table): Map<string, PageText> {
  const known = byTable.get(table);
  if (known) return known;
  const texts = new Map<string, PageText>();
  for (const [writer, left] of Object.entries(recall<Kept>(storageName(table), {}))) {
    const text = pageText(table, left.page, writer, left);
    texts.set(left.page, text);
    queueMicrotask(() => text.save());
  }
  byTable.set(table, texts);
  return texts;
}

function pageText(table: Table, page: string, writer: string, left?: Unsaved): PageText {
  const send = async (save: Save, base: string) =>
    (await table.api.post<Schema<'SavedPage'>>(`journal/${page}`, { ...save, base })).markdown;

  function keep(unsaved: Unsaved | null) {
    const kept = recall<Kept>(storageName(table), {});
    if (unsaved) kept[writer] = { ...unsaved, page };
    else delete kept[writer];
    remember(storageName(table), Object.keys(kept).length ? kept : null);
  }

  return new PageText({ send, keep }, left);
}

function storageName({ storageKey }: Table): string {
  return `${storageKey}.unsaved-pages`;
}
