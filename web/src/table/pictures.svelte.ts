import { SvelteMap } from 'svelte/reactivity';

/** Portraits and handouts. They need the seat's key, which an `img` cannot send by itself. */
export class Pictures {
  readonly #urls = new SvelteMap<string, string>();
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  readonly #asked = new Set<string>();
  #released = false;

  constructor(private fetch: (id: string) => Promise<Blob>) {}

  /** Undefined until it has arrived. */
  url(id: string | null | undefined): string | undefined {
    if (id && !this.#asked.has(id)) {
      this.#asked.add(id);
      this.fetch(id).then(
        (blob) => this.#released || this.#urls.set(id, URL.createObjectURL(blob)),
        () => setTimeout(() => this.#asked.delete(id), RETRY_MS),
      );
    }
    return this.#urls.get(id ?? '');
  }

  /** Frees them as the table is left. Until then the browser holds each in memory. */
  release(): void {
    this.#released = true;
    for (const url of this.#urls.values()) URL.revokeObjectURL(url);
  }
}

const RETRY_MS = 5000;
