import { beforeEach, expect, test } from 'vitest';
import { Drafts } from '../../table/drafts.svelte';
import { Bookmark } from './bookmark';

let bookmark: Bookmark;

function write(name: string, values: Record<string, string>) {
  bookmark.open('bestiary', name);
  bookmark.page.write(values);
}

beforeEach(() => {
  localStorage.clear();
  bookmark = new Bookmark(new Drafts('gm'));
});

test('a late reply to a save leaves the entry that has been opened since', () => {
  write('Rat', { name: 'Big rat' });
  const saved = bookmark.page.beginSaving();
  write('Eel', { notes: 'Shy' });
  saved('Big rat');
  expect([bookmark.at.name, bookmark.page.draft]).toEqual(['Eel', { notes: 'Shy' }]);
  expect(bookmark.isUnsaved('bestiary', 'Rat')).toBe(false);
  expect(bookmark.isUnsaved('bestiary', 'Big rat')).toBe(false);
});

test('what is typed during a save follows the entry to its name', () => {
  write('', { name: 'Rat' });
  const saved = bookmark.page.beginSaving();
  write('', { name: 'Rat', notes: 'Bold' });
  saved('Rat');
  expect([bookmark.at.name, bookmark.page.draft?.notes]).toEqual(['Rat', 'Bold']);
  expect(bookmark.isUnsaved('bestiary', '')).toBe(false);
});

test('a copy does not overwrite a new entry that is not saved', () => {
  expect(bookmark.begin({ name: 'Rat copy' })).toBe(true);
  bookmark.open('bestiary', 'Eel');
  expect(bookmark.begin({ name: 'Eel copy' })).toBe(false);
  expect(bookmark.page.draft).toEqual({ name: 'Rat copy' });
});
