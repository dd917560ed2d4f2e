import type { FormField } from '../../api/types';
import type { FormLayout } from '../../table/gameClient';

interface Arranged {
  rows: FormField[][];
  groups: { label: string; fields: FormField[] }[];
}

/** Sorts a form's fields into the rows that it begins with and its folded groups. None is lost. */
export function arranged(fields: FormField[], layout?: FormLayout): Arranged {
  if (!layout) return { rows: [fields], groups: [] };
  const withKeys = (keys: string[]) =>
    keys.flatMap((wanted) => fields.filter(({ key }) => key === wanted));
  const placed = [...layout.rows, ...Object.values(layout.groups)].flat();
  const groups = [
    ...Object.entries(layout.groups).map(([label, keys]) => ({ label, fields: withKeys(keys) })),
    { label: 'More', fields: fields.filter(({ key }) => !placed.includes(key)) },
  ];
  return { rows: layout.rows.map(withKeys), groups: groups.filter((each) => each.fields.length) };
}
