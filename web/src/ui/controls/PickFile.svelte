<!-- @component A button that asks for files. Whatever goes wrong with them is shown as a toast. -->
<script lang="ts">
  import { toasts } from '../toasts.svelte';
  import type { Icon } from '../types';
  import Button from './Button.svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    label: string;
    icon: Icon;
    /** Leave it out for files whose extension iOS does not know, or it greys them out. */
    accept?: string;
    multiple?: boolean;
    variant?: 'plain' | 'quiet' | 'icon';
    onpick: (first: File, all: File[]) => Promise<unknown>;
  }

  let { label, icon, accept, multiple, variant = 'plain', onpick }: Props = $props();

  let input: HTMLInputElement;
  let busy = $state(false);

  async function pick() {
    const files = [...(input.files ?? [])];
    input.value = ''; // So that the same file can be chosen again once it is mended.
    if (!files[0]) return;
    busy = true;
    await onpick(files[0], files).catch(toasts.showError);
    busy = false;
  }
</script>

{#if variant === 'icon'}
  <IconButton {icon} {label} disabled={busy} onclick={() => input.click()} />
{:else}
  <Button {icon} {variant} disabled={busy} onclick={() => input.click()}>
    {busy ? 'Reading…' : label}
  </Button>
{/if}
<input hidden type="file" {accept} {multiple} bind:this={input} onchange={pick} />
