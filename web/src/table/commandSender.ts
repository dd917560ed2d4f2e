import type { AnyCommand, Command, GameCommand } from '../api/commands';
import { Refused } from '../api/http';
import { Outbox } from '../api/outbox';
import type { TableApi } from '../api/tableApi';
import type { Accepted } from '../api/types';
import { toasts } from '../ui';
import { explain } from '../ui/errors';
import { waiverFor } from './waiver';

/** In characters, of up to three bytes each. More may be too much for the usual route. */
const LONG_COMMAND = 20_000;

/** Sends a seat's commands and typed lines, and shows the refusals. Views come by the socket. */
export class CommandSender<Own extends GameCommand = never> {
  readonly #outbox: Outbox<Accepted>;
  /** For commands that carry a file, or as much as one. */
  readonly #uploads: Outbox<Accepted>;

  constructor(
    private api: TableApi,
    private onreply: (reply: Accepted) => void,
    /** Whether anyone is there to allow what the rules refuse. */
    private hasGm = () => true,
  ) {
    this.#outbox = new Outbox(api.path('commands'), api.seat.key);
    this.#uploads = new Outbox(api.path('uploads'), api.seat.key);
  }

  /**
   * Sends a command or a typed line. A refusal is shown, and gives null. `onaccepted` is also
   * called if the command is refused at first, and then done anyway or put to the GM.
   */
  async run(command: Command<Own> | string, onaccepted?: () => void): Promise<Accepted | null> {
    try {
      const reply = await this.attempt(command);
      onaccepted?.();
      return reply;
    } catch (error) {
      this.showRefusal(error, command, onaccepted);
      return null;
    }
  }

  /** Like `run`, but a refusal is thrown, for a form to show in its own place. */
  async attempt(command: Command<Own> | string, id?: string): Promise<Accepted> {
    if (this.api.isReadOnly) throw new Error('You are only looking at this seat.');
    toasts.dismiss();
    const typed = typeof command === 'string';
    const reply = await this.#outboxFor(command).send({
      view: false,
      ...(id && { id }),
      ...(typed ? { line: command } : { command }),
    });
    this.onreply(reply);
    const { summary } = reply.result;
    if (typeof summary === 'string') toasts.show({ message: summary });
    return reply;
  }

  /** Asks the server to work something out. A refusal is thrown. */
  async query<T>(command: Command<Own>): Promise<T> {
    return (await this.#outboxFor(command).ask({ command, view: false })).result as T;
  }

  /** Tells the table what this seat is busy with. Nothing depends on it, so a failure is silent. */
  announce(what: string | null): void {
    this.query({ verb: 'doing', what }).catch(() => {});
  }

  /** Shows a refusal, with a button to get past it if the GM may waive it. */
  showRefusal(error: unknown, command: AnyCommand | string, onaccepted?: () => void): void {
    const isGm = this.api.seat.role === 'gm';
    const { label, again } = waiverFor(command, isGm);
    const waivable = error instanceof Refused && error.waivable && (isGm || this.hasGm());
    const run = () => this.run(again as Command<Own> | string, onaccepted);
    const action = waivable ? { label, run } : undefined;
    toasts.showRefusal(explain(error), action);
  }

  #outboxFor(command: Command<Own> | string): Outbox<Accepted> {
    const isLong = this.api.seat.role === 'gm' && JSON.stringify(command).length > LONG_COMMAND;
    const hasFile = typeof command !== 'string' && 'toml' in command;
    return hasFile || isLong ? this.#uploads : this.#outbox;
  }
}
