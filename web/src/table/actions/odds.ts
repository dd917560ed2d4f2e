import type { Command, Glance } from '../../api/types';

const MOST_AT_ONCE = 24;

/** Gathers the buttons that ask for their odds in one moment into one request. */
export class Scales {
  #waiting: { command: Command; settle: (glance: Glance | null) => void }[] = [];

  constructor(private ask: (commands: Command[]) => Promise<(Glance | null)[]>) {}

  weigh(command: Command): Promise<Glance | null> {
    if (!this.#waiting.length) setTimeout(() => this.#send());
    return new Promise((settle) => this.#waiting.push({ command, settle }));
  }

  async #send(): Promise<void> {
    const batch = this.#waiting.splice(0, MOST_AT_ONCE);
    if (this.#waiting.length) setTimeout(() => this.#send());
    const glances = await this.ask(batch.map(({ command }) => command)).catch(() => []);
    batch.forEach(({ settle }, index) => settle(glances[index] ?? null));
  }
}
