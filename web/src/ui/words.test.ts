import { expect, test } from 'vitest';
import { initials, listed, percent, signed, titled } from './words';

test.each([
  ['Bailiff 12', 'B12'],
  ['Tam Reed', 'TR'],
  ['The Brakka', 'Br'],
  ['🐉', '🐉'],
  ['', '?'],
])('the token of "%s" shows %s', (name, shown) => {
  expect(initials(name)).toBe(shown);
});

test('only what is certain shows as 0% or 100%', () => {
  expect([0, 0.001, 0.554, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '55%', '>99%', '100%']);
});

test('names, signs and lists read as they are written by hand', () => {
  expect(titled('great-success')).toBe('Great success');
  expect(['Keen-eyed', 'two-handed axe'].map(titled)).toEqual(['Keen-eyed', 'Two-handed axe']);
  expect([-2, 0, 3].map(signed)).toEqual(['−2', '+0', '+3']);
  expect(listed(['Ann', 'Bo', 'Cy'])).toBe('Ann, Bo and Cy');
});
