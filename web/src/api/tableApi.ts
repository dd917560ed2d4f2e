import { request, requestBlob } from './http';
import type { HeldSeat } from './keys';
import { patched, type Patch } from './patches';

const LARGEST_UPLOAD = 100 * 1024 * 1024;

/** Makes HTTP requests to one table's routes, with one seat's key. */
export class TableApi {
  constructor(readonly seat: HeldSeat) {}

  /** The GM is looking through another seat's eyes, and can change nothing. */
  get isReadOnly(): boolean {
    return this.seat.key.includes('@');
  }

  /** A scene's editor is a table of its own, with no journal, no list of scenes and no players. */
  get isSceneEditor(): boolean {
    return this.seat.table.includes('~');
  }

  /** The campaign's own routes, from its table or from one of its scene editors. */
  get campaign(): TableApi {
    return new TableApi({ ...this.seat, table: this.seat.table.replace(/~.*/, '') });
  }

  path(route: string): string {
    return `tables/${this.seat.table}/${route}`;
  }

  get<T>(route: string): Promise<T> {
    return request(this.path(route), this.seat.key);
  }

  /** Gives a function like `get`, which is sent only what differs from the last reply that it had. */
  patchingGet<T>(): (route: string) => Promise<T> {
    let last: { tag: string; value?: T } = { tag: 'none' };
    return async (route) => {
      const base = last; // Another reply may come in before this one.
      const reply = await this.get<{ tag: string; patch: Patch }>(`since/${base.tag}/${route}`);
      const value = patched(base.value, reply.patch);
      last = { tag: reply.tag, value };
      return value;
    };
  }

  getBlob(route: string): Promise<Blob> {
    return requestBlob(this.path(route), this.seat.key);
  }

  post<T>(route: string, body: object): Promise<T> {
    return request(this.path(route), this.seat.key, body);
  }

  async upload<T>(route: string, file: File): Promise<T> {
    if (file.size > LARGEST_UPLOAD) throw new Error(`${file.name} is larger than 100 MB.`);
    return this.post(route, file);
  }

  delete<T>(route: string): Promise<T> {
    return request(this.path(route), this.seat.key, undefined, 'DELETE');
  }
}
