import type { Component } from 'svelte';
import type { Action, LogEvent, View } from '../api/types';
import type { Icon, Tone } from '../ui';
import type { Hint } from './hints';

/**
 * A game's screens: the default export of `games/ID/index.ts`. Each reaches the table through
 * `useTable()`, and the shell never asks which game it is showing.
 */
export interface GameClient<V extends View = View> {
  /** Fills the GM's screen beside the log. */
  GmStage: Component;
  /** Fills a player's first tab, with the next action at the bottom. The player has a hero. */
  PlayerStage: Component;
  Sheet: Component<{ id: string }>;
  /** The buttons in the GM's toolbar that start, advance or end a fight. */
  FightControls: Component;
  /** Makes a hero, step by step. It fills its container. */
  Builder?: Component<{ done: () => void }>;
  /** The body of the dialog that rolls a check. */
  CheckForm?: Component<{ done: () => void }>;
  /** What waits for this seat, such as a called check. It stays in sight on every tab. */
  Prompts?: Component;
  /** What the shared display shows of the campaign between fights. */
  Banner?: Component;
  /** Tabs beside the stage. */
  gmPages: GamePage[];
  playerPages: GamePage[];
  events?: EventStyles;
  /** How the lab can advance its heroes: to a level, or by XP to spend. */
  growsBy?: 'level' | 'xp';
  /** How the library's long forms are laid out, by kind of entry. Others show every field. */
  forms?: Record<string, FormLayout>;
  /** Loads what the coach tells a new player, the most pressing first. */
  hints?(): Promise<{ default: Hint[] }>;
  /** One line that helps a player choose this hero. */
  describe(hero: V['creatures'][string]): string;
  /** A few words under a token on the shared display. */
  caption(creature: V['creatures'][string]): string;
  /** Everyone, as the shared display lines them up. */
  inOrder(view: V): V['creatures'][string][];
  paper(creature: V['creatures'][string], actions: Action[], explain: Explain): PaperSheet;
  /** What the game's own `Prompts` ask of this seat, in a few words, if anything. */
  waitingFor?(view: V): string | undefined;
  /** From 0 to 1, for the ring of a token. */
  health(creature: V['creatures'][string]): number;
  /** The bars that a rest refills, if this seat may know them. */
  pools?(creature: V['creatures'][string]): Pool[];
  /** Whether the view says that the table is waiting for this creature to act. */
  isToAct(creature: V['creatures'][string], view: V): boolean;
}

/** How the log treats the kinds of event, and the outcomes, that only this game has. */
export interface EventStyles {
  outcomeTones?: Partial<Record<string, Tone>>;
  /** Kinds that end a stretch of the story, after which the last roll is no longer shown. */
  breaks?: string[];
  /** Kinds that the recap of an earlier evening mentions. */
  milestones?: string[];
  /** Kinds in which the first creature attacks the second. */
  attacks?: string[];
  /** Outcomes by which an attack or a spell comes to nothing. */
  misses?: string[];
  isRest?(event: LogEvent): boolean;
}

export interface Pool {
  label: string;
  value: number;
  max: number;
  tone?: Tone;
}

export interface GamePage {
  label: string;
  icon: Icon;
  Page: Component;
  /** Gives an id for what needs the player there, if anything. Each new id opens the page. */
  attention?(view: View): string | null;
}

/** Where a form puts its fields, by their keys. Any that it does not name go in a last group. */
export interface FormLayout {
  /** What it begins with, row by row. */
  rows: string[][];
  /** By name. Each stays folded until it is used. */
  groups: Record<string, string[]>;
}

/** What an entry of the library says and does, as far as the seat may read it. It may be empty. */
export type Explain = (kind: string, name: string) => string;

/** A sheet for printing: a line under the name, rows of boxed figures, and headed lists. */
export interface PaperSheet {
  line: string;
  figures: [string, string][][];
  lists: [string, string[]][];
}
