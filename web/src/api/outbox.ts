import { request, Unreachable } from './http';
import { RepeatGuard } from './repeats';

const RETRY_MS = 1000;
const GIVE_UP_MS = 60_000;

/** `crypto.randomUUID` is missing over plain HTTP, where phones are. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Delivers a seat's commands in order, each exactly once. */
export class Outbox<Reply> {
  readonly #repeats = new RepeatGuard<Reply>();
  #last: Promise<unknown> = Promise.resolve();

  constructor(
    private route: string,
    private key: string,
  ) {}

  /**
   * A repeat of the last command, while that is on its way, is not sent: both callers get its reply.
   * One that brings an `id` of its own is told apart by that.
   */
  send(body: object): Promise<Reply> {
    return this.#repeats.once(body, () => this.ask(body));
  }

  /** Sends a query in its turn. It changes nothing, so it does not count as the last command. */
  ask(body: object): Promise<Reply> {
    const deadline = Date.now() + GIVE_UP_MS;
    const reply = this.#last.then(() => this.#deliver({ id: newId(), ...body }, deadline));
    this.#last = reply.catch(() => {});
    return reply;
  }

  /** The server acts once on an id, so a lost reply is safe to ask for again. */
  async #deliver(body: object, deadline: number): Promise<Reply> {
    while (Date.now() < deadline) {
      try {
        return await request<Reply>(this.route, this.key, body);
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
    throw new Unreachable();
  }
}
