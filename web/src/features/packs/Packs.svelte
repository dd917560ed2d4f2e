<!-- @component The way in to adding a pack and to making one. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import PackagePlus from '@lucide/svelte/icons/package-plus';
  import type { Schema } from '../../api/types';
  import { useTable } from '../../table/table';
  import { Button, Dialog, PickFile, toasts } from '../../ui';
  import { explain } from '../../ui/errors';
  import AddPack from './AddPack.svelte';
  import MakePack from './MakePack.svelte';
  import { sending, type Offer } from './packs';

  /** `onscene` is given the first scene that a pack has brought. */
  let { onscene, onclose }: { onscene: (id: string) => void; onclose: () => void } = $props();

  const table = useTable();
  const menu = table.resources.fetched<Schema<'PackMenu'>>(
    'packs',
    () => `${table.view.scenes} ${table.view.content} ${table.view.journal}`,
  );
  let offer = $state.raw<Offer>();
  let isMaking = $state(false);

  async function read(source: File | string) {
    try {
      offer = { source, preview: await table.api.post(...sending('packs/preview', source)) };
    } catch (error) {
      const prefix = source instanceof File ? `${source.name}: ` : '';
      toasts.show({ message: prefix + explain(error), tone: 'warn' });
    }
  }
</script>

{#if offer}
  <AddPack {offer} onback={() => (offer = undefined)} {onscene} {onclose} />
{:else if isMaking}
  <MakePack choices={menu.current?.choices} {onclose} />
{:else}
  <Dialog
    title="Packs"
    description="One file with scenes, library entries and pages, for any campaign of this game."
    {onclose}
  >
    <div class="stack">
      <div class="row wrap">
        <PickFile label="Add a pack from a file" icon={FolderOpen} onpick={read} />
        <Button icon={PackagePlus} onclick={() => (isMaking = true)}>Make a pack</Button>
      </div>
      <h3 class="eyebrow">These come with the game</h3>
      {#each Object.entries(menu.current?.shipped ?? {}) as [id, { name, description }] (id)}
        <div class="row">
          <p class="grow"><b>{name}</b><br /><span class="muted small">{description}</span></p>
          <Button aria-label="Preview {name}" onclick={() => read(id)}>Preview</Button>
        </div>
      {/each}
    </div>
  </Dialog>
{/if}
