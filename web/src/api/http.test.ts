import { afterEach, expect, test, vi } from 'vitest';
import { request } from './http';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test.each([
  ['tables/t/view', 15],
  ['tables/t/commands', 15],
  ['tables/t/journal?q=a/export', 15],
  ['second-folder', 600],
  ['warnings', 600],
  ['shelved/empty', 600],
  ['server/stop', 600],
  ['tables/t/backups', 600],
  ['tables/t/restore', 600],
  ['tables/t/export', 600],
  ['tables/t/story', 600],
  ['tables/t/packs/export', 600],
  ['tables/t/journal/export', 600],
  ['tables/t/journal/files/a1', 600],
  ['tables/t/sounds/a1', 600],
  ['tables/t/scenes/file?name=inn', 600],
  ['tables/t/content/spreadsheet?file_type=xlsx', 600],
])('%s is given %i seconds', async (route, seconds) => {
  const timeout = vi.spyOn(AbortSignal, 'timeout');
  vi.stubGlobal('fetch', async () => new Response(''));
  await request(route);
  expect(timeout).toHaveBeenCalledExactlyOnceWith(seconds * 1000);
});
