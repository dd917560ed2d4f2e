import type { Command } from '../../api/commands';
import * as map from '../../map';
import type { TableState } from '../../table/state.svelte';

/** The tokens that the GM has selected together, and the box that is being dragged around them. */
export class TokenGroup {
  /** The squares in the box. */
  boxed = $state.raw<string[]>([]);

  #ids = $state.raw<string[]>([]);

  constructor(private state: TableState) {}

  /** Those selected who are still on the map. */
  get ids(): string[] {
    return this.#ids.filter((id) => this.state.creature(id)?.at);
  }

  clear(): void {
    this.#ids = [];
  }

  toggle(id: string): void {
    this.#ids = this.ids.includes(id) ? this.ids.filter((each) => each !== id) : [...this.ids, id];
  }

  /** Begins a box at one corner. When it is let go, it selects whoever is in it. */
  box(start: string, ondone: () => void): map.Stroke {
    return {
      reach: (square) => (this.boxed = map.squaresBetween(start, square)),
      cancel: () => (this.boxed = []),
      finish: () => {
        const inside = this.state.creatures.filter(
          ({ at, size }) => at && this.boxed.some((square) => map.covers({ at, size }, square)),
        );
        [this.#ids, this.boxed] = [inside.map(({ id }) => id), []];
        ondone();
      },
    };
  }

  /** The command that puts one of them on a square, and takes the rest along. */
  slide(leader: string, square: string): Command {
    const creatures = [leader, ...this.ids.filter((id) => id !== leader)];
    return { verb: 'slide', square, creatures };
  }
}
