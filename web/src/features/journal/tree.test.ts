import { expect, test } from 'vitest';
import type { PageCard } from '../../api/types';
import { folderOfNewcomers, hasTag, rowsOf, treeOf, unfoldedTo } from './tree';

const card = (title: string, folder = '', owner = 'gm') => ({ title, folder, owner }) as PageCard;
const INN = card('Inn', 'Places/Town');
const TREE = treeOf([card('Day 10'), card('Day 2'), INN, card('Suspects', '', 'ann')], 'gm');

const inSight = (toggled: string[]) =>
  rowsOf(TREE, new Set(toggled)).map(({ folder, page }) => folder?.key ?? page?.title);

test('folders start shut, and other seats’ groups open, ahead of pages in natural order', () => {
  expect(inSight([])).toEqual(['ann:', 'Suspects', 'gm:Places', 'Day 2', 'Day 10']);
});

test('unfolding to a page opens every folder around it, and leaves the others', () => {
  expect(inSight(unfoldedTo(INN, ['ann:'])).slice(0, 4)).toEqual([
    'ann:',
    'gm:Places',
    'gm:Places/Town',
    'Inn',
  ]);
});

test('a tag takes in those under it, but not those that only start like it', () => {
  const page = { ...INN, tags: ['Place/inn'] };
  expect(['place', 'place/inn', 'pla'].map((tag) => hasTag(page, tag))).toEqual([
    true,
    true,
    false,
  ]);
});

test('the folder of some new pages is the deepest that holds them all', () => {
  const around = (...folders: string[]) =>
    folderOfNewcomers(
      [],
      folders.map((each) => card('A', each)),
    );
  expect(around('Vault/Inn', 'Vault/Inns')).toBe('Vault');
  expect([around('Vault/Inn', ''), around()]).toEqual(['', '']);
});
