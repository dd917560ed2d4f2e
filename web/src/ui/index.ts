export { default as Boundary } from './Boundary.svelte';
export { default as Button } from './controls/Button.svelte';
export { default as Card } from './Card.svelte';
export { default as Chip } from './Chip.svelte';
export { default as Dialog } from './Dialog.svelte';
export { default as Die } from './Die.svelte';
export { default as Drawing } from './Drawing.svelte';
export { drawingUrl } from './drawings';
export { default as EmptyState } from './EmptyState.svelte';
export { default as Field } from './controls/Field.svelte';
export { default as IconButton } from './controls/IconButton.svelte';
export { default as Meter } from './Meter.svelte';
export { default as Pips } from './Pips.svelte';
export { default as Popover } from './Popover.svelte';
export { default as Segmented } from './controls/Segmented.svelte';
export { default as Select } from './controls/Select.svelte';
export { default as Stepper } from './controls/Stepper.svelte';
export { default as Tabs } from './controls/Tabs.svelte';
export { default as ThemeButton } from './controls/ThemeButton.svelte';
export { default as Toast } from './Toast.svelte';
export { default as Toggle } from './controls/Toggle.svelte';
export { default as Token } from './Token.svelte';
export { theme, wide } from './theme.svelte';
export { holdsToasts, toasts } from './toasts.svelte';
export type { Icon, Item, DownState, Tone } from './types';
export {
  capitalised,
  healthTone,
  initials,
  listed,
  numberOf,
  percent,
  signed,
  titled,
  moment,
} from './words';
export { DOWN_SIGNS } from './downSigns';
export { searchable, searchFor } from './search';
export { distinctItems, grouped, placeNow } from './lists';
export { default as PickFile } from './controls/PickFile.svelte';
export { lazy } from './lazy';
