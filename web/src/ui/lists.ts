/** `Map.groupBy`, which phones of a few years ago lack. */
export function grouped<T, K>(things: T[], keyOf: (thing: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const thing of things) {
    const group = groups.get(keyOf(thing));
    if (group) group.push(thing);
    else groups.set(keyOf(thing), [thing]);
  }
  return groups;
}

/** The first item of each value. Users name entries as they like, and a repeated key is an error. */
export function distinctItems<T extends { value: unknown }>(items: T[]): T[] {
  return [...grouped(items, ({ value }) => value).values()].flatMap((alike) => alike.slice(0, 1));
}

/** Where a thing that was at `index` is in a list that may have changed since, or else -1. */
export function placeNow<T>(things: T[], index: number, isIt: (thing: T) => boolean): number {
  const there = things[index];
  return there !== undefined && isIt(there) ? index : things.findIndex(isIt);
}
