import { afterEach, expect, test, vi } from 'vitest';
import { Pictures } from './pictures.svelte';

afterEach(() => vi.restoreAllMocks());

test('leaving the table frees its pictures, and keeps none that arrives later', async () => {
  const made = vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:wren');
  const revoked = vi.spyOn(URL, 'revokeObjectURL').mockImplementation(() => {});
  const arrival = Promise.resolve(new Blob());
  const pictures = new Pictures(() => arrival);
  pictures.url('wren');
  await arrival;
  expect(pictures.url('wren')).toBe('blob:wren');

  pictures.url('late');
  pictures.release();
  await arrival;
  expect(revoked.mock.calls).toEqual([['blob:wren']]);
  expect(made).toHaveBeenCalledOnce();
});
