import { useDraft } from '../../../table/useDraft.svelte';
import type { Values } from '../../entries/entries';
import type { MapEditor } from '../editor.svelte';
import { designOf, idOf, placing, type Spot } from './features';

/** One feature's keys, with the changes that are not saved yet. Make it as a component starts. */
export class FeatureForm {
  /** Tells its drafts from those of any other feature. */
  readonly path: string;
  readonly #unsaved;
  #sending = '';

  constructor(
    readonly editor: MapEditor,
    private readonly spot: Spot,
  ) {
    this.path = `feature.${editor.table.view.name}.${idOf(spot)}`;
    this.#unsaved = useDraft(this.path, { keys: {} as Values });
  }

  get values(): Values {
    return { ...this.#saved, ...this.#unsaved.draft.keys };
  }

  /** Holds what is being typed, until `save`. */
  type(keys: Values): void {
    this.#unsaved.draft.keys = { ...this.#unsaved.draft.keys, ...keys };
  }

  set(keys: Values): void {
    this.type(keys);
    void this.save();
  }

  /** What is refused stays in the form, to be put right. */
  async save(): Promise<void> {
    const keys = $state.snapshot(this.#unsaved.draft.keys);
    const text = JSON.stringify(keys);
    if (!Object.keys(keys).length || text === this.#sending) return;
    this.#sending = text;
    const saved = await this.#unsaved.discardAfter(this.editor.edit(placing(this.spot, keys)));
    if (!saved) return;
    if (this.#sending === text) this.#sending = '';
    this.#teachBrush();
  }

  remove(): void {
    this.#unsaved.discard();
    void this.editor.edit(placing(this.spot, {}, true));
  }

  get #saved(): Values | undefined {
    return (
      this.editor.board?.features.find((each) => idOf(each) === idOf(this.spot))?.keys ?? undefined
    );
  }

  /** The next one placed is like the last one changed. */
  #teachBrush(): void {
    const [{ settings }, saved] = [this.editor, this.#saved];
    if (saved && this.spot.kind === 'trap') settings.trap = designOf(saved);
    for (const key of ['secret', 'locked', 'radius'] as const)
      if (saved?.[key]) settings[key] = Number(saved[key]);
  }
}
