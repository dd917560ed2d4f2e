import type { FormField, Kind } from '../../api/types';
import { searchable, titled } from '../../ui';

export type Values = Record<string, unknown>;
export type Entry = Values & { name: string; sample: boolean; tags: string[] };
/** The table's content, by kind. */
export type Content = Record<string, Entry[]>;

/** What a form holds: these values, or else each field's default. */
export function filled(fields: FormField[], values: Values = {}): Values {
  const pairs = fields.map((field) => [
    field.key,
    field.key in values ? values[field.key] : field.default,
  ]);
  return JSON.parse(JSON.stringify(Object.fromEntries(pairs)));
}

/** A form's values as the server takes them: what was left empty is left out. */
export function written(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(written).filter((each) => each !== undefined);
  if (value === null || value === '') return undefined;
  if (typeof value !== 'object') return value;
  const pairs = Object.entries(value).map(([key, each]) => [key, written(each)]);
  const given = pairs.filter(([, each]) => each !== undefined);
  return given.length ? Object.fromEntries(given) : undefined;
}

/** Whether a field holds anything but its default. */
export function isGiven(field: FormField, values: Values): boolean {
  const value = written(values[field.key] ?? null);
  return value !== undefined && JSON.stringify(value) !== JSON.stringify(field.default);
}

/** A new last row for a table. A number that each row needs, such as its level, counts on. */
export function nextRow(fields: FormField[], rows: Values[]): Values {
  const counters = fields.filter(({ shape, required }) => shape === 'whole' && required);
  const counted = counters.map(({ key }) => [key, Number(rows.at(-1)?.[key] ?? 0) + 1]);
  return filled(fields, Object.fromEntries(counted));
}

/** Whether two spellings name one thing, as "On fire" and a sheet's "on-fire" do. */
export function isSame(name: string, other: string): boolean {
  const bare = (text: string) => searchable(text).replace(/[\s\p{P}]/gu, '');
  return bare(name) === bare(other);
}

export function entryNamed(content: Content | undefined, kind: string, name: string) {
  return content?.[kind]?.find((entry) => isSame(entry.name, name));
}

/** Puts a table's own entries ahead of the samples, and otherwise keeps their order. */
export function ownFirst<T extends { sample?: boolean }>(entries: T[]): T[] {
  return [...entries].sort((a, b) => +!!a.sample - +!!b.sample);
}

/** Orders a bestiary for choosing a foe: the table's own, the samples, and last the heroes. */
export function foesFirst<T extends { sample?: boolean; side?: string }>(bestiary: T[]): T[] {
  return ownFirst(bestiary).sort((a, b) => +(a.side === 'party') - +(b.side === 'party'));
}

/** Every tag that any entry has, in the order of the alphabet. */
export function tagsIn(content: Content): string[] {
  const tags = Object.values(content).flatMap((entries) => entries.flatMap(({ tags }) => tags));
  return [...new Set(tags)].sort((a, b) => a.localeCompare(b));
}

/** A few words that tell an entry from its neighbours. */
export function gist({ fields }: Kind, entry: Entry): string {
  const telling = fields.flatMap(({ key, shape, choices, names, many, default: usual }) => {
    const value = entry[key];
    if (many || !value || value === usual) return [];
    if (shape === 'choice') return choices.find((choice) => choice.value === value)?.label ?? [];
    if (names) return titled(String(value));
    return shape === 'amount' ? String(value) : [];
  });
  const news = [...new Set(telling)].filter((word) => word !== 'None' && !isSame(word, entry.name));
  return news.slice(0, 3).join(' · ') || String(entry.text ?? '');
}

/** A refusal in the form's own words, and the field that it is about. */
export function fault(kind: Kind, message: string): { key?: string; text: string } {
  const text = message.replace(new RegExp(`^${kind.key}: (".*?"|entry 1): `), '');
  const field = kind.fields.find(({ key }) => text.startsWith(`${key}: `));
  if (field) {
    const inner = (key: string) => field.fields.find((each) => each.key === key)?.label ?? key;
    const rest = text
      .slice(field.key.length)
      .replace(/^: entry (\d+): (\w+(?=: ))?/, (_, n, key = '') => `, number ${n}: ${inner(key)}`);
    return { key: field.key, text: field.label + rest };
  }
  const labelOf = (word: string) => kind.fields.find(({ key }) => key === word)?.label ?? word;
  return { text: text.replace(/\b[a-z]+_[a-z_]+\b/g, labelOf) };
}

/** An entry's drawing, from among those of every entry. */
export function drawingOf(
  drawings: Record<string, Record<string, string>> | undefined,
  { kind, name }: { kind: string; name: string },
): string | undefined {
  return Object.entries(drawings?.[kind] ?? {}).find(([each]) => isSame(each, name))?.[1];
}
