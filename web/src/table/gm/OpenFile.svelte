<!-- @component A button that asks for TOML files, and hands over the text of each in turn. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { readText } from '../../pages/text';
  import { Button, toasts } from '../../ui';

  interface Props {
    label: string;
    /** Gives false to leave the remaining files unread. */
    onread: (toml: string) => Promise<boolean>;
  }

  const LARGEST_FILE = 2 * 1024 * 1024;
  let { label, onread }: Props = $props();
  let input: HTMLInputElement;

  async function read() {
    const files = [...(input.files ?? [])];
    input.value = '';
    for (const file of files) {
      if (file.size > LARGEST_FILE)
        return toasts.show({ message: `${file.name} is larger than 2 MB.`, tone: 'warn' });
      if (!(await onread(await readText(file)))) return;
    }
  }
</script>

<Button icon={FolderOpen} onclick={() => input.click()}>{label}</Button>
<input hidden type="file" accept=".toml,.txt" multiple bind:this={input} onchange={read} />
