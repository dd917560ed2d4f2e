import { flushSync, mount, unmount } from 'svelte';
import { expect, test } from 'vitest';
import Segmented from './Segmented.svelte';
import Select from './Select.svelte';

test.each([
  ['a list', Select, 'option'],
  ['a row of choices', Segmented, 'input'],
])('%s shows a repeated value once', async (_, Control, tag) => {
  const target = document.createElement('div');
  const items = ['none', 'shield', 'shield'].map((value) => ({ value, label: value }));
  const control = mount(Control, { target, props: { label: 'Held', value: 'none', items } });
  flushSync();
  expect(target.querySelectorAll(tag)).toHaveLength(2);
  await unmount(control);
});
