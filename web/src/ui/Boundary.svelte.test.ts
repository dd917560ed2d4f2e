import { createRawSnippet, flushSync, mount, unmount } from 'svelte';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import Boundary from './Boundary.svelte';

let broken: boolean;
let target: HTMLElement;
let boundary: object;
const table = $state({ version: 0 });
const children = createRawSnippet(() => ({
  render() {
    if (broken) throw new Error('No such rat');
    return '<p>The sheet</p>';
  },
}));

beforeEach(async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  [broken, target] = [true, document.body.appendChild(document.createElement('div'))];
  const props = {
    children,
    get version() {
      return table.version;
    },
  };
  boundary = mount(Boundary, { target, props });
  flushSync();
  await expect.poll(() => target.textContent, { timeout: 30_000 }).toContain('No such rat');
  broken = false;
});

afterEach(async () => {
  await unmount(boundary);
  target.remove();
  vi.restoreAllMocks();
});

test('an error goes to the console, and the part can be tried again', async () => {
  expect(console.error).toHaveBeenCalledWith(new Error('No such rat'));
  target.querySelector('button')?.click();
  await expect.poll(() => target.textContent, { timeout: 30_000 }).toBe('The sheet');
});

test('it tries again by itself when its version changes', async () => {
  table.version++;
  await expect.poll(() => target.textContent, { timeout: 30_000 }).toBe('The sheet');
});
