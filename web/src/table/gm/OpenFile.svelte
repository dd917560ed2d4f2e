<!-- @component A button that asks for TOML files, and hands over the text of each in turn. -->
<script lang="ts">
  import { PickFile } from '../../ui';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { readText } from '../../pages/text';
  import { isMapFile, MAP_FILES } from '../files';

  interface Props {
    label: string;
    /** Map files may be chosen along with the others. */
    withMaps?: boolean;
    /** Gives false to leave the remaining files unread. */
    onread: (toml: string, maps: File[]) => Promise<boolean>;
  }

  const LARGEST_FILE = 2 * 1024 * 1024;

  let { label, withMaps, onread }: Props = $props();

  async function read(_: File, files: File[]) {
    const texts = files.filter((file) => !isMapFile(file));
    if (!texts.length) throw new Error('That is a map. Make a scene first, and import it there.');
    for (const file of texts) {
      if (file.size > LARGEST_FILE) throw new Error(`${file.name} is larger than 2 MB.`);
      if (!(await onread(await readText(file), files.filter(isMapFile)))) return;
    }
  }
</script>

<PickFile
  {label}
  icon={FolderOpen}
  accept=".toml,.txt{withMaps ? `,${MAP_FILES}` : ''}"
  multiple
  onpick={read}
/>
