import type { OtherParty, Outline } from '../../api/types';
import type { Table } from '../../table/table';

/** How the GM imagines the party, for every fight and day in the lab. A `growth` of 0 is none. */
export function partyDraft({ drafts }: Table) {
  return drafts.open('lab-party', { rested: false, growth: 0, without: [] as string[] });
}

/** The names of the living heroes or, at a table that has none, of those whom a scene brings. */
export function heroNames(table: Table, scene?: Outline): string[] {
  const heroes = table.creatures.filter(({ hero }) => hero);
  return heroes.length
    ? heroes.filter(({ condition }) => condition !== 'dead').map(({ name }) => name)
    : (scene?.cast ?? []).filter(({ hero, count }) => hero && count === 1).map(({ name }) => name);
}

/** The party to send with a request, or none if it is tonight's. */
export function otherParty(table: Table, scene?: Outline): OtherParty | undefined {
  const { rested, growth, without } = partyDraft(table).fields;
  const away = heroNames(table, scene).filter((name) => without.includes(name));
  const grown = growth && table.game.growsBy ? { [table.game.growsBy]: growth } : undefined;
  return rested || grown || away.length ? { rested, without: away, ...grown } : undefined;
}
