<!-- @component Edits a page or a note, with buttons for those who know no Markdown. -->
<script lang="ts">
  import type { Command, EditorView } from '@codemirror/view';
  import Bold from '@lucide/svelte/icons/bold';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Heading from '@lucide/svelte/icons/heading';
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import Italic from '@lucide/svelte/icons/italic';
  import Link from '@lucide/svelte/icons/link';
  import List from '@lucide/svelte/icons/list';
  import Grid from '@lucide/svelte/icons/table';
  import { onMount } from 'svelte';
  import type { LinkTarget } from '../../api/types';
  import { useTable } from '../../table/table';
  import { IconButton, PickFile, toasts, type Icon } from '../../ui';
  import * as formatting from './formatting';
  import { linkCompletion } from './linkCompletion';
  import { markdownView, takeText } from './markdownView';

  interface Props {
    text: string;
    label: string;
    /** The GM's own texts can hold secrets and pictures. */
    isGms: boolean;
    takesFocus?: boolean;
    ontype: (text: string) => void;
  }

  let { text, label, isGms, takesFocus = true, ontype }: Props = $props();
  const table = useTable();
  let host: HTMLElement;
  let view: EditorView;

  onMount(() => {
    view = markdownView(host, {
      text,
      label,
      hint: 'Write here. Type [[ to link to something.',
      links: linkCompletion(table),
      ontype: (typed) => ontype(typed),
      onfiles: (files) => attach(files).catch(toasts.showError),
    });
    if (takesFocus) view.focus();
    return () => view.destroy();
  });
  $effect(() => takeText(view, text));

  async function attach(files: File[]) {
    if (!isGms) throw new Error('Only the GM’s own pages can hold pictures.');
    for (const file of files) {
      const route = `journal/files?name=${encodeURIComponent(file.name)}`;
      const { name } = await table.api.campaign.upload<LinkTarget>(route, file);
      view.dispatch(view.state.replaceSelection(`![[${name}]]\n`));
    }
    view.focus();
  }

  /** From outside its shadow root the editor looks like no field, so shortcuts would take its keys. */
  function keepKeys(event: KeyboardEvent) {
    const isForPage = (event.ctrlKey || event.metaKey) && ['k', 'e'].includes(event.key);
    if (!isForPage) event.stopPropagation();
  }
</script>

{#snippet tool(icon: Icon, label: string, command: Command)}
  <IconButton {icon} {label} onclick={() => (view.focus(), command(view))} />
{/snippet}

<div class="text-editor">
  <div class="tools" role="group" aria-label="Formatting">
    {@render tool(Bold, 'Bold', formatting.bold)}
    {@render tool(Italic, 'Italic', formatting.italic)}
    {@render tool(Heading, 'Heading', formatting.heading)}
    {@render tool(List, 'List', formatting.list)}
    {@render tool(Link, 'Link', formatting.link)}
    {@render tool(Grid, 'Table', formatting.grid)}
    {#if isGms}
      <PickFile
        variant="icon"
        icon={ImagePlus}
        label="Picture"
        accept="image/*"
        multiple
        onpick={(_, all) => attach(all)}
      />
      {@render tool(EyeOff, 'Secret', formatting.secret)}
    {/if}
  </div>
  <div role="presentation" bind:this={host} onkeydown={keepKeys}></div>
</div>

<style>
  .tools {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    border-radius: var(--radius);
    background: var(--raised);
  }
  .text-editor .tools > :global(button) {
    flex: 0 1 auto;
  }
</style>
