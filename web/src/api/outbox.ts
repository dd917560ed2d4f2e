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
  readonly #repeats = new RepeatGuard();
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

  /**
   * Like `send`, but the body is made only once all that is ahead of it has been answered. If there
   * is then none, nothing is sent. A repeat is known by its `intent`.
   */
  sendLate(intent: unknown, make: () => Promise<object | null>): Promise<Reply | null> {
    return this.#repeats.once(intent, () =>
      this.#inTurn(async (deadline) => {
        const body = await persist(make, deadline);
        return body && this.#deliver(body, deadline);
      }),
    );
  }

  /** Sends a query in its turn. It changes nothing, so it does not count as the last command. */
  ask(body: object): Promise<Reply> {
    return this.#inTurn((deadline) => this.#deliver(body, deadline));
  }

  #inTurn<T>(work: (deadline: number) => Promise<T>): Promise<T> {
    const deadline = Date.now() + GIVE_UP_MS;
    const done = this.#last.then(() => work(deadline));
    this.#last = done.catch(() => {});
    return done;
  }

  /** The server acts once on an id, so a lost reply is safe to ask for again. */
  #deliver(body: object, deadline: number): Promise<Reply> {
    const numbered = { id: newId(), ...body };
    return persist(() => request<Reply>(this.route, this.key, numbered), deadline);
  }
}

/** Tries again for as long as the server cannot be reached. */
async function persist<T>(attempt: () => Promise<T>, deadline: number): Promise<T> {
  while (Date.now() < deadline) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
  throw new Unreachable();
}
