import { saveFile } from '../browser/saving';
import type { Table } from '../table/table';
import { toasts } from '../ui';

/** Phones go by the type. The extensions are for computers that do not know them as pictures. */
export const PICTURES = 'image/*,.webp,.avif,.heic,.heif';

export function isMapFile({ name }: File): boolean {
  return /vtt$/i.test(name);
}

/** Saves the TOML or the Markdown that one of the table's routes gives. */
export async function download(table: Table, route: string, name: string): Promise<void> {
  try {
    const { toml, markdown = '' } = await table.api.get<{ toml?: string; markdown?: string }>(
      route,
    );
    saveFile(new Blob([toml ?? markdown]), `${name}.${toml ? 'toml' : 'md'}`);
  } catch (error) {
    toasts.showError(error);
  }
}
