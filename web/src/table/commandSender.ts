import type { AnyCommand, Command, GameCommand } from '../api/commands';
import { Refused } from '../api/http';
import { Outbox } from '../api/outbox';
import type { TableApi } from '../api/tableApi';
import type { Accepted, View } from '../api/types';
import { toasts } from '../ui';
import { explain } from '../ui/errors';
import { waiverFor } from './waiver';

/** In characters, of up to three bytes each. More may be too much for the usual route. */
const LONG_COMMAND = 20_000;

/**
 * A command that depends on how things stand, such as a whole list or a place in one. The screen may
 * be behind on a slow link, so it is worked out from the server's own view just before it is sent.
 */
export class Revision<Own extends GameCommand = never> {
  constructor(
    /** What is meant, as JSON, by which a double tap is known. */
    readonly intent: unknown,
    /** Gives null if there is nothing left to do. */
    readonly commandFor: (latest: View) => NoInfer<Command<Own>> | null,
  ) {}
}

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
  async run(
    command: Command<Own> | Revision<Own> | string,
    onaccepted?: () => void,
  ): Promise<Accepted | null> {
    if (command instanceof Revision) return this.#revise(command, onaccepted);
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
    this.#begin();
    const typed = typeof command === 'string';
    const reply = await this.#outboxFor(command).send({
      view: false,
      ...(id && { id }),
      ...(typed ? { line: command } : { command }),
    });
    this.#receive(reply);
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

  async #revise(revision: Revision<Own>, onaccepted?: () => void): Promise<Accepted | null> {
    let command: Command<Own> | null = null;
    try {
      this.#begin();
      const reply = await this.#outbox.sendLate(revision.intent, async () => {
        command = revision.commandFor(await this.api.get<View>('view'));
        return command && { view: false, command };
      });
      if (reply) this.#receive(reply);
      onaccepted?.();
      return reply;
    } catch (error) {
      if (command) this.showRefusal(error, command, onaccepted);
      else toasts.showRefusal(explain(error));
      return null;
    }
  }

  #begin(): void {
    if (this.api.isReadOnly) throw new Error('You are only looking at this seat.');
    toasts.dismiss();
  }

  #receive(reply: Accepted): void {
    this.onreply(reply);
    const { summary } = reply.result;
    if (typeof summary === 'string') toasts.show({ message: summary });
  }

  #outboxFor(command: Command<Own> | string): Outbox<Accepted> {
    const isLong = this.api.seat.role === 'gm' && JSON.stringify(command).length > LONG_COMMAND;
    const hasFile = typeof command !== 'string' && 'toml' in command;
    return hasFile || isLong ? this.#uploads : this.#outbox;
  }
}
