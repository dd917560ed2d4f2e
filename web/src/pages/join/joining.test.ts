import { afterEach, expect, test, vi } from 'vitest';
import { Joining } from './joining.svelte';

afterEach(() => {
  vi.unstubAllGlobals();
  localStorage.clear();
});

async function asking(): Promise<Joining> {
  vi.stubGlobal('fetch', async (_: string, { method, body }: { method: string; body?: string }) => {
    if (method === 'POST')
      return Response.json({ id: body, key: 'key', ...JSON.parse(body ?? '') });
    return Response.json({ error: { message: 'It has lapsed.' } }, { status: 404 });
  });
  const joining = new Joining('table', '');
  await joining.ask('Ann');
  return joining;
}

test('a request that has lapsed is given up, and the player is told', async () => {
  const joining = await asking();
  if (joining.ticket) await joining.checkForAnswer(joining.ticket);
  expect([joining.ticket, joining.notice]).toEqual([null, 'It has lapsed.']);
});

test('late news of an earlier request leaves the newer one waiting', async () => {
  const joining = await asking();
  const earlier = joining.ticket;
  await joining.ask('Anna');
  if (earlier) await joining.checkForAnswer(earlier);
  expect([joining.ticket?.name, joining.notice]).toEqual(['Anna', '']);
});
