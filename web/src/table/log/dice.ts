import type { LogEvent, Sum } from '../../api/types';

/** The sides of a die that the server names "d20". Odd ones, such as "dF", are drawn as cubes. */
export function sidesOf(die: string): number {
  return die === 'd%' ? 100 : Number(die.slice(1)) || 6;
}

export function diceOf(sum: Sum | undefined) {
  return sum?.parts.flatMap((part) => part.dice) ?? [];
}

/** The first of an event's sums that holds dice. An event with none is no roll. */
export function rolledSum(event: LogEvent): Sum | undefined {
  return event.sums.find((sum) => diceOf(sum).length);
}
