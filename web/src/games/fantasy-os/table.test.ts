import { expect, test } from 'vitest';
import { lesserMarks, type Creature } from './table';

test('a status that is named like another mark is listed once', () => {
  const rat = { condition: 'up', hidden: true, statuses: ['hidden', 'blind'], marks: ['Blind'] };
  expect(lesserMarks(rat as Creature)).toEqual(['Hidden', 'Blind']);
});
