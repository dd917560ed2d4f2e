import type { PageCard } from '../../api/types';

export interface Folder {
  /** Its owner and its path, which no other folder has. */
  key: string;
  owner: string;
  /** Empty for the group of all of an owner's pages. */
  path: string;
  name: string;
  count: number;
  folders: Folder[];
  pages: PageCard[];
}

export type Row = { depth: number } & (
  { folder: Folder; isOpen: boolean; page?: undefined } | { page: PageCard; folder?: undefined }
);

const { compare } = new Intl.Collator(undefined, { numeric: true });

/** Sorts pages into folders. Those of other owners go in a group for each, ahead of the rest. */
export function treeOf(cards: PageCard[], seat: string): Folder {
  const root = emptyFolder(seat, '');
  const folders = new Map([[root.key, root]]);

  function folderAt(owner: string, path: string): Folder {
    let folder = folders.get(keyOf(owner, path));
    if (!folder) {
      folder = emptyFolder(owner, path);
      folders.set(folder.key, folder);
      (path ? folderAt(owner, parentOf(path)) : root).folders.push(folder);
    }
    return folder;
  }

  for (const card of cards) folderAt(card.owner, card.folder).pages.push(card);
  return ordered(root);
}

/** Lists what is in sight. Groups start open and folders shut, and `toggled` has the others. */
export function rowsOf(parent: Folder, toggled: Set<string>, depth = 0): Row[] {
  return [
    ...parent.folders.flatMap((folder) => {
      const isOpen = toggled.has(folder.key) === !!folder.path;
      return [{ folder, isOpen, depth }, ...(isOpen ? rowsOf(folder, toggled, depth + 1) : [])];
    }),
    ...parent.pages.map((page) => ({ page, depth })),
  ];
}

/** Gives `toggled` as it must be for a page to be in sight. */
export function unfoldedTo(
  { owner, folder }: Pick<PageCard, 'owner' | 'folder'>,
  toggled: string[],
): string[] {
  const keys = new Set(toggled);
  for (let path = folder; path; path = parentOf(path)) keys.add(keyOf(owner, path));
  keys.delete(keyOf(owner, ''));
  return [...keys];
}

/** The deepest folder that holds all the new pages, such as the one that a vault was zipped in. */
export function folderOfNewcomers(before: PageCard[], after: PageCard[]): string {
  const known = new Set(before.map(({ id }) => id));
  const cards = after.filter(({ id }) => !known.has(id));
  let path = cards[0]?.folder ?? '';
  const isInside = ({ folder }: PageCard) => `${folder}/`.startsWith(`${path}/`);
  while (path && !cards.every(isInside)) path = parentOf(path);
  return path;
}

/** Whether a page has a tag, or one under it, as `place/inn` is under `place`. */
export function hasTag({ tags }: PageCard, tag: string): boolean {
  return tags.some((each) => `${each}/`.toLowerCase().startsWith(`${tag.toLowerCase()}/`));
}

function ordered(folder: Folder): Folder {
  folder.folders.sort((a, b) => compare(a.name, b.name)).forEach(ordered);
  folder.pages.sort((a, b) => compare(a.title, b.title));
  folder.count = folder.folders.reduce((sum, { count }) => sum + count, folder.pages.length);
  return folder;
}

function emptyFolder(owner: string, path: string): Folder {
  const name = path.slice(path.lastIndexOf('/') + 1);
  return { key: keyOf(owner, path), owner, path, name, count: 0, folders: [], pages: [] };
}

function keyOf(owner: string, path: string): string {
  return `${owner}:${path}`;
}

function parentOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}
