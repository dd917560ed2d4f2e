import { placeNow } from '../../../ui';
import { Revision } from '../../shared';
import type { GameCommand, Sheet } from '../table';

/** The kinds of mark: what each is called, and where a sheet keeps it. */
export const MARKS = [
  { kind: 'wound', label: 'Wound', list: 'wounds' },
  { kind: 'memory', label: 'lost memory', list: 'memories' },
  { kind: 'complication', label: 'complication', list: 'complications' },
  { kind: 'boon', label: 'boon', list: 'boons' },
] as const;

type Kind = (typeof MARKS)[number];

/** Clears or invokes one of a sheet's marks, whose number changes as those before it are cleared. */
export function onMark(
  verb: 'clear' | 'invoke',
  sheet: Sheet,
  { kind, list }: Pick<Kind, 'kind' | 'list'>,
  index: number,
): Revision<GameCommand> {
  const [who, meant] = [sheet.id, sheet[list][index]];
  return new Revision<GameCommand>([verb, who, kind, index, meant], ({ creatures }) => {
    const marks = (creatures[who] as Sheet | undefined)?.[list] ?? [];
    const number =
      1 +
      placeNow(marks, index, ({ name, cause }) => name === meant?.name && cause === meant.cause);
    if (!number) return null;
    return verb === 'clear' ? { verb, who, kind, number } : { verb, who, number };
  });
}
