import { Unreachable } from '../../api/http';
import { newId } from '../../api/outbox';
import { explain } from '../../ui/errors';

/** A text on its way to the server, which saves it only once however often it comes. */
export interface Save {
  id: string;
  markdown: string;
}

/** What must outlast a reload, for no typing to be lost. */
export interface Unsaved {
  /** The text that the typing began from. */
  base: string;
  /** A text that the server may or may not have. */
  sent: Save | null;
  text: string;
}

interface Ports {
  /** Saves a text, and gives it back with other people's changes merged in. */
  send(save: Save, base: string): Promise<string>;
  keep(unsaved: Unsaved | null): void;
}

const PAUSE_MS = 600;
const RETRY_MS = 2000;

/** The text of a page that is being written. It saves itself, even after its editor has closed. */
export class PageText {
  text = $state('');
  /** Why it is not saved yet, if anything has gone wrong. */
  problem = $state('');
  /** Grows with every change from this screen, which makes older copies of the page stale. */
  changes = 0;
  #base = $state('');
  #sent = $state.raw<Save | null>(null);
  #saving: Promise<void> | undefined;
  #timer: number | undefined;

  constructor(
    private ports: Ports,
    left?: Unsaved,
  ) {
    if (left) [this.text, this.#base, this.#sent] = [left.text, left.base, left.sent];
  }

  get isSaved(): boolean {
    return this.#sent === null && this.text === this.#base;
  }

  type(text: string): void {
    this.text = text;
    this.#changed();
    this.#saveIn(PAUSE_MS);
  }

  /** Takes the server's text, unless there has been a change here since it was asked for. */
  take(text: string, changesWhenAsked: number): void {
    if (this.isSaved && this.changes === changesWhenAsked) this.text = this.#base = text;
  }

  /** Saves now. It never throws, but leaves a `problem`. */
  save(): Promise<void> {
    return (this.#saving ??= this.#trySaving().finally(() => (this.#saving = undefined)));
  }

  /** Saves all that has been typed, or throws the reason why not. */
  async flush(): Promise<void> {
    await this.save(); // This one may have been under way, with an older text.
    await this.save();
    if (this.problem) throw new Error(this.problem);
  }

  async #trySaving(): Promise<void> {
    try {
      if (!this.isSaved) await this.#send();
      this.problem = '';
      if (!this.isSaved) this.#saveIn(PAUSE_MS);
    } catch (error) {
      if (error instanceof Unreachable) {
        this.problem = 'No connection. Your text is kept here, and will be saved.';
        this.#saveIn(RETRY_MS);
      } else {
        [this.problem, this.#sent] = [`Not saved. ${explain(error)}`, null];
        this.#changed();
      }
    }
  }

  async #send(): Promise<void> {
    // An unanswered text goes again as it was. A newer one would be merged with it, as a stranger's.
    const sent = (this.#sent ??= { id: newId(), markdown: this.text });
    this.#changed();
    const merged = await this.ports.send(sent, this.#base);
    // If typing has gone on, the next save brings the merged text.
    if (this.text === sent.markdown) this.text = this.#base = merged;
    else this.#base = sent.markdown;
    this.#sent = null;
    this.#changed();
  }

  #changed(): void {
    this.changes++;
    this.ports.keep(this.isSaved ? null : { base: this.#base, sent: this.#sent, text: this.text });
  }

  /** Steady typing does not put a save off. */
  #saveIn(delay: number): void {
    if (this.#timer) return;
    this.#timer = window.setTimeout(() => {
      this.#timer = undefined;
      void this.save();
    }, delay);
  }
}
