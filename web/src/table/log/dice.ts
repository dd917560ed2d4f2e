/** The sides of a die that the server names "d20". Odd ones, such as "dF", are drawn as cubes. */
export function sidesOf(die: string): number {
  return die === 'd%' ? 100 : Number(die.slice(1)) || 6;
}
