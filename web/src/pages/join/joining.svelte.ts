import { isRefused, Refused, request } from '../../api/http';
import { heldSeats } from '../../api/keys';
import { newId } from '../../api/outbox';
import type { Schema } from '../../api/types';
import { recall, remember } from '../../browser/storage';
import { router, seatLink } from '../../router.svelte';
import { explain } from '../../ui/errors';

type Ticket = Schema<'SeatTicket'> & { newcomer?: boolean };

/** Finds a player a seat: the one that this browser holds, a new one, or their old one. */
export class Joining {
  welcome = $state.raw<Schema<'Welcome'>>();
  /** Why the table cannot be reached at all. */
  failure = $state('');
  /** What became of the last seat or request. */
  notice = $state('');
  /** Why the name was refused. */
  error = $state('');
  /** The name is that of a seat, which may be the player's own. */
  taken = $state(false);
  busy = $state(false);
  /** The request that waits for the GM. It outlasts a reload. */
  ticket: Ticket | null;
  /** Lets a join whose reply was lost be sent again, without asking the GM twice. */
  #retryToken = newId();

  constructor(
    private table: string,
    private invite: string,
  ) {
    this.ticket = $state.raw(recall(`${table}.ticket`, null));
  }

  async arrive(): Promise<void> {
    try {
      if (await this.#returnToHeldSeat()) return;
      this.welcome = await this.#post('welcome', { invite: this.invite });
    } catch (error) {
      this.failure = explain(error);
    }
  }

  join = (name: string) =>
    this.#attempt(async () => {
      const body = { invite: this.invite, name, only_new: true, retry_token: this.#retryToken };
      const { key, request } = await this.#post<Schema<'JoinReply'>>('seats', body);
      if (request) this.#hold({ ...request, key });
      else this.#enter(key, name);
    });

  ask = (name: string) =>
    this.#attempt(async () => this.#hold(await this.#post('seat-requests', { name })));

  /** Stops waiting, and takes the request off the GM's screen. */
  withdraw({ id }: Ticket): void {
    this.#giveUp('');
    // If this fails, the request lapses by itself.
    request(this.#route(`seat-requests/${id}`), undefined, undefined, 'DELETE').catch(() => {});
  }

  async checkForAnswer({ id, key, name, newcomer }: Ticket): Promise<void> {
    try {
      const { state } = await request<Schema<'SeatRequest'>>(this.#route(`seat-requests/${id}`));
      if (state === 'allowed') this.#enter(key, name);
      if (state !== 'refused' || this.ticket?.id !== id) return;
      this.#giveUp(
        newcomer ? 'The GM did not let you in.' : `The GM did not give you ${name}’s seat.`,
      );
    } catch (error) {
      if (!isRefused(error, 404)) throw error;
      // The request may have been allowed, and then have lapsed while this phone slept.
      if (await this.#opensSeat(key)) this.#enter(key, name);
      else if (this.ticket?.id === id) this.#giveUp(error.message);
    }
  }

  async #opensSeat(key: string): Promise<boolean> {
    try {
      await request(this.#route('view'), key);
      return true;
    } catch (error) {
      if (error instanceof Refused) return false;
      throw error;
    }
  }

  #giveUp(notice: string): void {
    this.#hold(null);
    this.#retryToken = newId();
    this.notice = notice;
  }

  async #returnToHeldSeat(): Promise<boolean> {
    const held = heldSeats.find(this.table, 'player');
    if (!held) return false;
    try {
      await request(this.#route('view'), held.key);
      router.replace(seatLink(held));
      return true;
    } catch (error) {
      if (!isRefused(error, 401)) throw error;
      heldSeats.forget(held);
      this.notice = error.message;
      return false;
    }
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    [this.busy, this.taken, this.error, this.notice] = [true, false, '', ''];
    try {
      await work();
    } catch (error) {
      [this.error, this.taken] = [explain(error), isRefused(error, 409)];
    }
    this.busy = false;
  }

  #enter(key: string, name: string): void {
    const seat = { table: this.table, key, role: 'player' } as const;
    remember('name', name);
    heldSeats.keep(seat);
    this.#hold(null);
    router.replace(seatLink(seat));
  }

  #hold(ticket: Ticket | null): void {
    this.ticket = ticket;
    remember(`${this.table}.ticket`, ticket);
  }

  #post<Reply>(route: string, body: object): Promise<Reply> {
    return request(this.#route(route), undefined, body);
  }

  #route(route: string): string {
    return `tables/${this.table}/${route}`;
  }
}
