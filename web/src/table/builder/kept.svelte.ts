import { recall, remember } from '../../ui/storage';
import { useTable } from '../table.svelte';

/** A draft of this seat's that outlasts a reload, until discarded. Call it as a component starts. */
export function kept<T extends object>(name: string, blank: T): { draft: T; discard: () => void } {
  const key = `${useTable().storageKey}.${name}`;
  const draft = $state({ ...structuredClone(blank), ...recall<Partial<T>>(key, {}) });
  $effect(() => remember(key, draft));
  return { draft, discard: () => remember(key, null) };
}
