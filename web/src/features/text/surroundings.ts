import { createContext } from 'svelte';
import type { Tickable } from './tickBoxes';

/** What the parts of a shown text need to know of the place where it is shown. */
export interface Surroundings {
  openPage(id: string, anchor: string): void;
  /** Where a page goes that is made from a link to nothing. */
  readonly home: { folder: string; shared: boolean };
  readonly tickable?: Tickable;
}

export const [useSurroundings, provideSurroundings] = createContext<Surroundings>();
