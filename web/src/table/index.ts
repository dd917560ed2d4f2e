/** What a game's screens may use of the shell. */

export { default as ActionButton } from './actions/ActionButton.svelte';
export { default as ActionPanel } from './actions/ActionPanel.svelte';
export { default as RollOptions } from './actions/RollOptions.svelte';
export { default as Cards, type Card } from './builder/Cards.svelte';
export { kept } from './builder/kept.svelte';
export { default as Steps, type Step } from './builder/Steps.svelte';
export { default as CreatureToken } from './CreatureToken.svelte';
export { default as EditableNumber } from './EditableNumber.svelte';
export { default as TextValue } from './gm/TextValue.svelte';
export { default as LastRoll } from './log/LastRoll.svelte';
export { default as SumLine } from './log/SumLine.svelte';
export { ROUGH_HEALTH, sideTone } from './looks';
export { default as RuleLink } from './rules/RuleLink.svelte';
export { useTable, type Table } from './table.svelte';
