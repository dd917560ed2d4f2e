import type { Tone } from './types';

export interface Toast {
  message: string;
  tone?: Tone;
  action?: { label: string; run: () => void };
}

/** One passing message at a time: a newer one replaces it. */
class Toasts {
  current = $state.raw<Toast | null>(null);
  #timer: number | undefined;

  show(toast: Toast): void {
    this.dismiss();
    this.current = toast;
    // One that offers an action waits for it.
    if (!toast.action) this.#timer = window.setTimeout(() => this.dismiss(), 8000);
  }

  dismiss(): void {
    clearTimeout(this.#timer);
    this.current = null;
  }
}

export const toasts = new Toasts();
