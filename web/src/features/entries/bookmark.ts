import type { Drafts } from '../../table/drafts.svelte';
import type { Values } from './entries';

const BLANK = {
  kind: 'bestiary',
  /** The entry that is open; empty for a new one. */
  name: null as string | null,
  query: '',
  tag: '',
};

interface EntryPage {
  readonly draft: Values | undefined;
  write(values: Values | undefined): void;
  /** Gives what to call with the name that it was saved under. What is typed meanwhile stays. */
  beginSaving(): (name: string) => void;
}

/** Where the GM is in the library, and the entries that are not saved yet. */
export class Bookmark {
  readonly at: typeof BLANK;
  readonly #unsaved: Record<string, Values | undefined>;

  constructor(drafts: Drafts) {
    this.at = drafts.open('library', BLANK).fields;
    this.#unsaved = drafts.open('library.unsaved', {}).fields;
  }

  get path(): string {
    return `${this.at.kind}/${this.at.name}`;
  }

  /** The open entry's draft. It keeps to that entry, whichever is open when a reply arrives. */
  get page(): EntryPage {
    const { path } = this;
    const { kind } = this.at;
    const unsaved = this.#unsaved;
    return {
      get draft() {
        return unsaved[path];
      },
      write: (values) => (unsaved[path] = values),
      beginSaving: () => {
        const sent = JSON.stringify(unsaved[path]);
        return (name) => {
          const draft = unsaved[path];
          unsaved[path] = undefined;
          if (draft && JSON.stringify(draft) !== sent) unsaved[`${kind}/${name}`] = draft;
          if (this.path === path) this.at.name = name;
        };
      },
    };
  }

  /** Opens a new entry with these values. One that is begun already is opened as it is. */
  begin(values: Values): boolean {
    this.at.name = '';
    if (this.page.draft) return false;
    this.page.write(values);
    return true;
  }

  isUnsaved(kind: string, name: string): boolean {
    return !!this.#unsaved[`${kind}/${name}`];
  }

  open(kind: string, name: string | null): void {
    Object.assign(this.at, { kind, name });
  }
}
