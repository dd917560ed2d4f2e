import { createContext } from 'svelte';
import type { PageCard, Schema } from '../../api/types';
import type { Fetched } from '../../table/fetched.svelte';
import type { Table } from '../../table/table';
import { toasts } from '../../ui';
import { explain } from '../../ui/errors';
import { JournalPlace } from '../text/journalPlace';
import { textOf } from './pageTexts';
import { folderOfNewcomers, unfoldedTo } from './tree';

type Change = Partial<Pick<Schema<'PageChange'>, 'markdown' | 'title' | 'folder' | 'discarded'>>;

const TYPING_MS = 3000;

/** The list of a seat's pages, and the changes that it can make to them. Refusals are thrown. */
export class Journal {
  readonly place: JournalPlace;
  readonly #cards: Fetched<PageCard[]>;
  #listed = $state(0);
  #typedAt = 0;

  /** Make it as a component starts. */
  constructor(private table: Table) {
    this.place = new JournalPlace(table);
    this.#listed = table.view.journal;
    this.#cards = table.resources.fetched('journal', () => `${this.#listed}`);
    const version = $derived(table.view.journal);
    // Typing saves often and the list may be long, so the list waits for a pause.
    $effect(() => {
      const wanted = version;
      const timer = setTimeout(
        () => (this.#listed = wanted),
        Math.max(this.#typedAt + TYPING_MS - Date.now(), 0),
      );
      return () => clearTimeout(timer);
    });
  }

  get cards(): PageCard[] | undefined {
    return this.#cards.current;
  }

  type(id: string, text: string): void {
    this.#typedAt = Date.now();
    textOf(this.table, id).type(text);
  }

  async add(page: { title: string; folder?: string; shared?: boolean }): Promise<void> {
    const { id } = await this.#post<Schema<'SavedPage'>>('journal', page);
    Object.assign(this.place.at, { query: '', tag: '' });
    this.place.open(id, { editing: true });
  }

  async change(id: string, change: Change): Promise<void> {
    const text = textOf(this.table, id);
    await text.save();
    await this.#post(`journal/${id}`, change);
    await text.save(); // A page that is brought back takes what it refused.
  }

  /** Brings in a vault, and opens the folder that its new pages are in. */
  async importVault(zip: Blob): Promise<Schema<'ImportedVault'>> {
    const before = this.cards ?? [];
    const vault = await this.#post<Schema<'ImportedVault'>>('journal/imports', zip);
    const cards = await this.table.api.get<PageCard[]>('journal');
    const folder = folderOfNewcomers(before, cards);
    const toggled = unfoldedTo({ owner: this.table.view.seat.id, folder }, this.place.at.toggled);
    Object.assign(this.place.at, { query: '', tag: '', toggled });
    return vault;
  }

  async moveFolder(old: string, to: string): Promise<void> {
    await this.#post('journal/folders', { old, new: to });
  }

  #post<Reply>(route: string, body: object): Promise<Reply> {
    this.#typedAt = 0;
    return this.table.api.post(route, body);
  }
}

export const [useJournal, provideJournal] = createContext<Journal>();

export function showRefusal(error: unknown): void {
  toasts.showRefusal(explain(error));
}
