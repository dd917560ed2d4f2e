import type { Schema } from '../../../api/types';
import type { Row, Variable } from './variables.svelte';

/** A variable that was swept, with its owner in its label. */
export type Axis = Variable;

export function valueOn({ name, choices }: Axis, row: Row): string {
  const held = row.values[name];
  const text = typeof held === 'boolean' ? (held ? 'on' : 'off') : String(held ?? 'none');
  return choices.find(({ value }) => value === text)?.label ?? text;
}

export function progress({ rows, fights }: Schema<'SweepReport'>): string {
  const [done, all] = [rows.reduce((sum, row) => sum + row.fights, 0), fights * rows.length];
  return done < all
    ? `${done.toLocaleString('en')} of ${all.toLocaleString('en')} fights played.`
    : `${fights.toLocaleString('en')} fights for each, on the same dice.`;
}

/** Says how the second of two versions differs from the first. */
export function differenceInWords({ difference, difference_margin: margin }: Row): string {
  const [gap, slack] = [Math.round(Math.abs(difference) * 100), Math.ceil(margin * 100)];
  const points = `${gap} ${gap === 1 ? 'point' : 'points'} (± ${slack})`;
  if (Math.abs(difference) <= margin) return `No clear difference: ${points}`;
  return `That is ${difference > 0 ? 'easier' : 'harder'} by ${points}`;
}
