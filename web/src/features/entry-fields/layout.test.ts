import { expect, test } from 'vitest';
import type { FormField } from '../../api/types';
import { arranged } from './layout';

const field = (key: string) => ({ key }) as FormField;

test('a field that the layout does not name is kept, and an empty group is not', () => {
  const layout = { rows: [['name']], groups: { Area: ['shape', 'radius'], Gone: ['old'] } };
  expect(arranged(['radius', 'new', 'name', 'shape'].map(field), layout)).toEqual({
    rows: [[field('name')]],
    groups: [
      { label: 'Area', fields: [field('shape'), field('radius')] },
      { label: 'More', fields: [field('new')] },
    ],
  });
});
