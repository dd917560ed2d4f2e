import { expect, test } from 'vitest';
import type { Outline } from '../../api/types';
import { castOf } from './setting';

const WOLF = { name: 'Wolf', side: 'foes', count: 1, hero: false, hidden: false, drawing: 'wolf' };

test('foes of one kind share a line, unless some are hidden or on another side', () => {
  const apart = [
    { ...WOLF, hidden: true },
    { ...WOLF, side: 'party' },
  ];
  const cast = [WOLF, ...apart, { ...WOLF, hero: true }, { ...WOLF, count: 2 }];
  expect(castOf({ cast } as Outline, 'afresh')).toEqual([{ ...WOLF, count: 3 }, ...apart]);
});
