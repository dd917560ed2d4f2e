/** Turns an id, such as "badly-hurt" or "real_dice", into words. A name keeps its hyphens. */
export function titled(name: string): string {
  return capitalised(/[\p{Lu}\s]/u.test(name) ? name : name.replace(/[-_]/g, ' '));
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** What a token shows: "Bailiff 12" is B12, "Tam Reed" TR, and "Brakka" Br. */
export function initials(name: string): string {
  const [first = [], ...rest] = name
    .trim()
    .replace(/^the\s+/i, '')
    .split(/\s+/)
    .map((word) => [...word]);
  const lead = (first[0] ?? '?').toUpperCase();
  const last = rest.at(-1);
  if (!last) return lead + (first[1] ?? '');
  return lead + (/^\d+$/.test(last.join('')) ? last.join('') : last[0]?.toUpperCase());
}

/** What tells a creature from its namesakes: "Bailiff 12" has 12, and a hidden "Bailiff H2" has H2. */
export function numberOf(name: string): string | undefined {
  return /\s(H?\d{1,3})$/.exec(name)?.[1];
}

export function listed(names: string[]): string {
  return new Intl.ListFormat('en-GB').format(names);
}

/** The tone of a share of health, from 0 to 1. */
export function healthTone(share: number): 'good' | 'warn' | 'bad' {
  return share > 0.5 ? 'good' : share > 0.25 ? 'warn' : 'bad';
}

/** What can go either way never shows as 0% or 100%. */
export function percent(share: number): string {
  if (share > 0 && share < 0.005) return '<1%';
  return share < 1 && share >= 0.995 ? '>99%' : `${Math.round(share * 100)}%`;
}

/** An ISO time, as the reader's own calendar and clock give it. */
export function moment(time: string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
