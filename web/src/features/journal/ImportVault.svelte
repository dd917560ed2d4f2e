<!-- @component Brings in an Obsidian vault, and says what became of it. -->
<script lang="ts">
  import type { Schema } from '../../api/types';
  import { Button, Dialog } from '../../ui';
  import { explain } from '../../ui/errors';
  import { useJournal } from './journal.svelte';
  import { checkSize, zipOfFolder } from './vaultZip';

  let { onclose }: { onclose: () => void } = $props();
  const journal = useJournal();
  let zipInput: HTMLInputElement;
  let folderInput: HTMLInputElement;
  let importing = $state.raw<Promise<Schema<'ImportedVault'>>>();

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const files = [...(input.files ?? [])];
    input.value = ''; // So that it can be chosen again once it is mended.
    if (files[0]) importing = send(input === zipInput ? files[0] : zipOfFolder(files));
  }

  async function send(zipping: Blob | Promise<Blob>) {
    const zip = await zipping;
    checkSize([zip]);
    return journal.importVault(zip);
  }

  const counted = (count: number, thing: string) =>
    `${count.toLocaleString()} ${thing}${count === 1 ? '' : 's'}`;
</script>

{#snippet choices()}
  <p>
    Any folder of Markdown files will do. Its pages are yours alone until you reveal them. One that
    is here already is replaced, and its old text is kept as a version.
  </p>
  <Button variant="primary" onclick={() => folderInput.click()}>Choose a folder</Button>
  <Button onclick={() => zipInput.click()}>Choose a zip</Button>
{/snippet}

{#snippet remarks(heading: string, all: Schema<'Remark'>[])}
  {#if all.length}
    <h3 class="eyebrow">{heading}</h3>
    <ul class="small" aria-label={heading}>
      {#each all as { path, why }, index (index)}<li>
          <b>{path}</b> <span class="muted">{why}</span>
        </li>{/each}
    </ul>
  {/if}
{/snippet}

<Dialog title="Import a vault" {onclose}>
  <div class="stack" aria-live="polite">
    {#await importing}
      <p>Bringing it in…</p>
    {:then vault}
      {#if vault}
        <p>
          {counted(vault.pages, 'page')} and {counted(vault.files, 'attachment')} came in.
          {#if vault.replaced}{vault.replaced} took the place of what was here.{/if}
        </p>
        <Button variant="primary" onclick={onclose}>Done</Button>
        {@render remarks('Skipped', vault.skipped)}
        {@render remarks('Worth a look', vault.warnings)}
      {:else}
        {@render choices()}
      {/if}
    {:catch error}
      <p class="problem" role="alert">{explain(error)}</p>
      {@render choices()}
    {/await}
    <input hidden type="file" bind:this={zipInput} onchange={pick} />
    <input hidden type="file" webkitdirectory bind:this={folderInput} onchange={pick} />
  </div>
</Dialog>
