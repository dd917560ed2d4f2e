import { on } from 'svelte/events';
import { socketAddress } from './http';

export type Status = 'connecting' | 'live' | 'reconnecting' | 'refused';

const BAD_KEY = 4401;
const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 3000;
const GREETING_MS = 10_000;

/** A seat's WebSocket. It mends itself after a drop, a gap in `seq`, or a phone's sleep. */
export class Connection<Message extends { seq: number }> {
  status = $state<Status>('connecting');

  #socket: WebSocket | undefined;
  #timer: number | undefined;
  #delay = FIRST_DELAY_MS;

  constructor(
    private route: string,
    private key: string,
    private receive: (message: Message) => void,
  ) {}

  /** Connects, and returns the function that hangs up. */
  open(): () => void {
    // A socket that has slept can look open and be dead, so waking always dials again.
    const wake = () => document.hidden || this.status === 'refused' || this.#dial();
    const listeners = [
      on(document, 'visibilitychange', wake),
      on(window, 'online', wake),
      on(window, 'offline', () => this.retry()),
    ];
    this.#dial();
    return () => {
      listeners.forEach((stop) => stop());
      this.#hangUp();
    };
  }

  #dial(): void {
    this.#hangUp();

    const socket = (this.#socket = new WebSocket(socketAddress(this.route)));
    let expected = 0;
    this.#timer = window.setTimeout(() => this.retry(), GREETING_MS);
    socket.onopen = () => socket.send(JSON.stringify({ key: this.key }));
    socket.onmessage = ({ data }) => {
      const message: Message = JSON.parse(data);
      if (message.seq === undefined) return; // A refusal. The code that it closes with says what next.
      if (message.seq !== expected++) return this.retry();
      clearTimeout(this.#timer);
      this.#delay = FIRST_DELAY_MS;
      this.status = 'live';
      this.receive(message);
    };
    socket.onclose = ({ code }) => {
      if (code !== BAD_KEY) return this.retry();
      this.#hangUp();
      this.status = 'refused';
    };
  }

  /** Gives up on the socket, if there is one, and dials again shortly. */
  retry(): void {
    if (!this.#socket) return;
    this.#hangUp();
    this.status = 'reconnecting';
    this.#timer = window.setTimeout(() => this.#dial(), this.#delay);
    this.#delay = Math.min(this.#delay * 2, LONGEST_DELAY_MS);
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}
