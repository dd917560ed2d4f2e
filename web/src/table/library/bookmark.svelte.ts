import type { Table } from '../table.svelte';
import type { Values } from './entries';

/** Where the GM is in the library. It outlasts the page, so a glance at play loses no typing. */
class Bookmark {
  kind = $state('bestiary');
  /** The entry that is open; empty for a new one. */
  name = $state<string | null>(null);
  #drafts = $state.raw<Record<string, Values | undefined>>({});

  get draft(): Values | undefined {
    return this.#drafts[`${this.kind}/${this.name}`];
  }

  set draft(values: Values | undefined) {
    this.#drafts = { ...this.#drafts, [`${this.kind}/${this.name}`]: values };
  }

  isUnsaved(kind: string, name: string): boolean {
    return !!this.#drafts[`${kind}/${name}`];
  }

  open(kind: string, name: string | null): void {
    [this.kind, this.name] = [kind, name];
  }
}

const bookmarks = new WeakMap<Table, Bookmark>();

export function bookmarkAt(table: Table): Bookmark {
  const bookmark = bookmarks.get(table) ?? new Bookmark();
  bookmarks.set(table, bookmark);
  return bookmark;
}
