/** Takes a repeat of the last thing begun, while that is still on its way, for a double tap. */
export class RepeatGuard {
  #last?: { text: string; reply: Promise<unknown> };

  /** Calls `begin`, unless `what`, as JSON, is such a repeat: then both callers get one reply. */
  once<Reply>(what: unknown, begin: () => Promise<Reply>): Promise<Reply> {
    const text = JSON.stringify(what);
    if (this.#last?.text === text) return this.#last.reply as Promise<Reply>;
    const reply: Promise<Reply> = begin().finally(() => {
      if (this.#last?.reply === reply) this.#last = undefined;
    });
    this.#last = { text, reply };
    return reply;
  }
}
