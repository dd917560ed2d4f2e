import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Refused, Unreachable } from './http';
import { Outbox } from './outbox';

let received: { id: string; line: string }[];
let online: boolean;
let outbox: Outbox<{ line: string }>;

beforeEach(() => {
  [received, online, outbox] = [[], true, new Outbox('commands', 'key')];
  vi.useFakeTimers();
  vi.stubGlobal('fetch', async (_: string, { body }: { body: string }) => {
    received.push(JSON.parse(body));
    if (!online) throw new TypeError('Failed to fetch');
    if (!body.includes('cheat')) return new Response(body);
    return Response.json({ error: { message: 'No.' } }, { status: 409 });
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('commands wait for the connection, and go in order under the same id', async () => {
  online = false;
  const replies = Promise.all([outbox.send({ line: 'one' }), outbox.send({ line: 'two' })]);
  await vi.advanceTimersByTimeAsync(1500);
  online = true;
  await vi.advanceTimersByTimeAsync(1000);
  expect(await replies).toMatchObject([{ line: 'one' }, { line: 'two' }]);
  expect(received.map(({ line }) => line)).toEqual(['one', 'one', 'one', 'two']);
  expect(new Set(received.map(({ id }) => id)).size).toBe(2);
});

test('a double tap is sent once, but twins with ids of their own both go', async () => {
  await Promise.all([outbox.send({ line: 'hit' }), outbox.send({ line: 'hit' })]);
  expect(received).toHaveLength(1);
  await Promise.all(['a', 'b'].map((id) => outbox.send({ id, line: 'say ha' })));
  expect(received.slice(1).map(({ id }) => id)).toEqual(['a', 'b']);
});

test('a command that is repeated after another is no double tap', async () => {
  await Promise.all(['on', 'off', 'on'].map((line) => outbox.send({ line })));
  expect(received.map(({ line }) => line)).toEqual(['on', 'off', 'on']);
  await outbox.send({ line: 'on' });
  expect(received).toHaveLength(4);
});

test('a query neither parts a double tap, nor is given an answer from before it', async () => {
  const [plan, hit] = [{ line: 'plan' }, { line: 'hit' }];
  await Promise.all([outbox.ask(plan), outbox.send(hit), outbox.ask(plan), outbox.send(hit)]);
  expect(received.map(({ line }) => line)).toEqual(['plan', 'hit', 'plan']);
});

test('a refusal is not tried again, and holds nothing up', async () => {
  const [refused, next] = [outbox.send({ line: 'cheat' }), outbox.send({ line: 'play' })];
  await expect(refused).rejects.toBeInstanceOf(Refused);
  expect(await next).toMatchObject({ line: 'play' });
  expect(received).toHaveLength(2);
});

test('a late body is made after the replies ahead of it, and keeps its place', async () => {
  await Promise.all([
    outbox.send({ line: 'one' }),
    outbox.sendLate('count', async () => ({ line: `after ${received.length}` })),
    outbox.sendLate('nothing', async () => null),
    outbox.send({ line: 'undo' }),
  ]);
  expect(received.map(({ line }) => line)).toEqual(['one', 'after 1', 'undo']);
});

test('it gives up after a minute', async () => {
  online = false;
  const failure = outbox.send({ line: 'one' }).catch((error) => error);
  await vi.advanceTimersByTimeAsync(61_000);
  expect(await failure).toBeInstanceOf(Unreachable);
});
