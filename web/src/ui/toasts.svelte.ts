import type { Attachment } from 'svelte/attachments';
import { explain } from './errors';
import type { Tone } from './types';

export interface Toast {
  message: string;
  tone?: Tone;
  action?: { label: string; run: () => void };
  /** It says why something cannot be done now, which may soon be untrue. */
  isRefusal?: boolean;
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

  /** Shows whatever was thrown. It needs no `this`, so it can be given to a `catch`. */
  readonly showError = (error: unknown): void =>
    this.show({ message: explain(error), tone: 'warn' });

  showRefusal(message: string, action?: Toast['action']): void {
    this.show({ message, tone: 'warn', action, isRefusal: true });
  }

  dismissRefusal(): void {
    if (this.current?.isRefusal) this.dismiss();
  }

  dismiss(): void {
    clearTimeout(this.#timer);
    this.current = null;
  }
}

export const toasts = new Toasts();

/** Keeps toasts off everything above an element that takes the rest of the window's height. */
export const holdsToasts: Attachment = (element) => {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() =>
    style.setProperty('--toast-top', `${element.getBoundingClientRect().top}px`),
  );
  observer.observe(element);
  return () => {
    observer.disconnect();
    style.removeProperty('--toast-top');
  };
};
