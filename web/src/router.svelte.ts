import { on } from 'svelte/events';
import type { Role } from './api/keys';

export type Route =
  | { page: 'home' }
  | { page: 'host'; key: string }
  | { page: 'join'; table: string; invite: string }
  | { page: 'enter'; table: string; key: string }
  | { page: 'table'; table: string; role: Role; opens?: string; scene?: string }
  | { page: 'peek'; table: string; seat: string }
  | { page: 'prepare'; table: string; scene: string };

function parse(hash: string): Route {
  const [, page, first, second, third, fourth] = hash.split('/');
  if (page === 'host' && first) return { page, key: first };
  if (page === 'join' && first) return { page, table: first, invite: second ?? '' };
  if (page === 'peek' && first && second) return { page, table: first, seat: second };
  if (page === 'prepare' && first && second) return { page, table: first, scene: fromHex(second) };
  if (page === 'show' && first) return { page: 'table', table: first, role: 'display' };
  if (page === 'table' && first && third)
    return { page, table: first, role: 'gm', opens: third, scene: fourth && fromHex(fourth) };
  if (page === 'table' && first && second) return { page: 'enter', table: first, key: second };
  if (page === 'table' && first) return { page, table: first, role: 'gm' };
  if (page === 'play' && first) return { page: 'table', table: first, role: 'player' };
  return { page: 'home' };
}

export function seatLink({ table, role }: { table: string; role: Role }): string {
  return `#/${{ gm: 'table', player: 'play', display: 'show' }[role]}/${table}`;
}

export function sceneEditorLink(table: string, scene: string): string {
  return `#/prepare/${table}/${toHex(scene)}`;
}

/** The Scenes page, with this scene open. */
export function scenesPageLink(table: string, scene: string): string {
  return `#/table/${table}/-/Scenes/${toHex(scene)}`;
}

/** What the server calls the table of a scene's editor. */
export function sceneEditorTable(table: string, scene: string): string {
  return `${table}~${toHex(scene)}`;
}

function toHex(text: string): string {
  const bytes = new TextEncoder().encode(text);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function fromHex(hex: string): string {
  const bytes = Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  return new TextDecoder().decode(bytes);
}

class Router {
  route = $state.raw(parse(location.hash));

  constructor() {
    on(window, 'hashchange', () => (this.route = parse(location.hash)));
  }

  go(link: string): void {
    location.hash = link;
  }

  /** Leaves nothing in the history, for an address that held a key. */
  replace(link: string): void {
    location.replace(link);
  }

  /** Changes the address and not the page, for one whose request a reload must not repeat. */
  rewrite(link: string): void {
    history.replaceState(null, '', link);
  }
}

export const router = new Router();
