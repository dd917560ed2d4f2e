import { explain } from '../../api/http';
import { toasts } from '../../ui';
import type { Table } from '../table.svelte';

/** Saves the TOML that one of the table's routes gives. */
export async function download(table: Table, route: string, name: string): Promise<void> {
  try {
    const { toml } = await table.get<{ toml: string }>(route);
    const href = URL.createObjectURL(new Blob([toml], { type: 'application/toml' }));
    Object.assign(document.createElement('a'), { href, download: `${name}.toml` }).click();
    URL.revokeObjectURL(href);
  } catch (error) {
    toasts.show({ message: explain(error), tone: 'warn' });
  }
}
