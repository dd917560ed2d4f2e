import { getContext, setContext } from 'svelte';
import { Connection } from '../api/connection.svelte';
import { explain, Refused, request } from '../api/http';
import type { HeldSeat } from '../api/keys';
import { Outbox } from '../api/outbox';
import type { Accepted, Board, Command, LogEvent, Rule, Verb, View } from '../api/types';
import type { GameClient } from '../games/game';
import { toasts } from '../ui';
import { Fetched } from './fetched.svelte';
import { Hand } from './hand.svelte';
import { Log } from './log.svelte';

type CreatureOf<V extends View> = V['creatures'][string];

interface Update<V> {
  seq: number;
  view: V;
  events?: LogEvent[];
}

const ECHO_MS = 4000;

/** One seat's place at a table: what it sees, and the way to act. */
export class Table<V extends View = View> {
  view: V;
  /** Counts the views received. */
  changes = $state(0);
  /** Which panel is open beside the stage or, on a phone, in its place. */
  panel = $state('');
  /** The creature whose sheet a player has opened over the stage. */
  inspected = $state<string | null>(null);

  readonly connection: Connection<Update<V>>;
  readonly log = new Log((query) => this.get(`log${query}`));
  readonly hand: Hand<V> = new Hand(this);

  readonly board = this.fetched<Board>('board', () => this.view.board?.version ?? null);
  readonly rules = this.fetched<Rule[]>('rules', () => JSON.stringify(this.view.rulings));
  readonly verbs = this.fetched<Verb[]>('verbs', () => `${this.view.seat.real_dice}`);

  #outbox: Outbox<Accepted>;
  #greetings = $state(0);

  constructor(
    private held: HeldSeat,
    view: V,
    readonly game: GameClient,
  ) {
    this.view = $state.raw(view);
    this.#outbox = new Outbox(`tables/${held.table}/commands`, held.key);
    this.connection = new Connection(`tables/${held.table}/live`, held.key, (update) =>
      this.#receive(update),
    );
  }

  get isGm(): boolean {
    return this.view.seat.role === 'gm';
  }

  /** In the scene's order. */
  get creatures(): CreatureOf<V>[] {
    return Object.values(this.view.creatures) as CreatureOf<V>[];
  }

  creature(id: string | null | undefined): CreatureOf<V> | undefined {
    return this.creatures.find((creature) => creature.id === id);
  }

  controls(id: string): boolean {
    return this.isGm || this.view.seat.heroes.includes(id);
  }

  /** The name of the player who holds a hero. */
  playerOf(id: string): string | undefined {
    return this.view.seats.find((seat) => seat.heroes.includes(id))?.name;
  }

  /** GET one of this table's routes. */
  get<T>(route: string): Promise<T> {
    return request(`tables/${this.held.table}/${route}`, this.held.key);
  }

  /** One of this table's routes, kept up to date with `version`. */
  fetched<T>(route: string | (() => string), version: () => string | null): Fetched<T> {
    return new Fetched(
      () => (version() === null ? null : `${this.#greetings} ${version()}`),
      () => this.get(typeof route === 'string' ? route : route()),
    );
  }

  /** Sends a command or a typed line. A refusal is shown, and gives null. */
  async run(command: Command | string): Promise<Accepted | null> {
    toasts.dismiss();
    try {
      const reply = await this.#outbox.send(
        typeof command === 'string' ? { line: command } : { command },
      );
      this.#expectEcho(reply);
      return reply;
    } catch (error) {
      const forced = typeof command === 'string' ? `${command} force` : { ...command, force: true };
      const waivable = this.isGm && error instanceof Refused && error.waivable;
      const action = waivable ? { label: 'Do it anyway', run: () => this.run(forced) } : undefined;
      toasts.show({ message: explain(error), tone: 'warn', action });
      return null;
    }
  }

  /** Opens a creature's sheet. */
  inspect(id: string): void {
    if (this.isGm) {
      this.hand.select(id);
      this.panel = 'sheet';
    } else this.inspected = id;
  }

  #receive({ seq, view, events = [] }: Update<V>): void {
    const before = this.view;
    this.view = view;
    this.hand.follow(before);
    this.changes++;
    if (seq > 0) return this.log.add(events);
    this.#greetings++;
    this.log.catchUp().catch(() => this.connection.retry());
  }

  /** Views come by the socket alone, so that they stay in order. If it is silent, it is dead. */
  #expectEcho({ events: [first] }: Accepted): void {
    const heard = this.changes;
    if (!first || this.log.has(first.entry)) return;
    setTimeout(() => this.changes === heard && this.connection.retry(), ECHO_MS);
  }
}

export function provideTable(table: Table): void {
  setContext(Table, table);
}

/** The table that this component is at. A game names its own type of view. */
export function useTable<V extends View = View>(): Table<V> {
  return getContext(Table);
}
