<!-- @component Under a sheet: a drawing or a portrait for its token, and the hero on paper or as a file. -->
<script lang="ts">
  import Camera from '@lucide/svelte/icons/camera';
  import Download from '@lucide/svelte/icons/download';
  import Feather from '@lucide/svelte/icons/feather';
  import Printer from '@lucide/svelte/icons/printer';
  import { mount, tick, unmount } from 'svelte';
  import type { Creature, Schema } from '../../api/types';
  import { useTable } from '../../table/table';
  import { Button, lazy, PickFile } from '../../ui';
  import { download, PICTURES } from '../../widgets/files';
  import { paperOf } from './paper';
  import PrintedSheet from './PrintedSheet.svelte';

  let { creature }: { creature: Creature } = $props();

  const table = useTable();
  const who = $derived(creature.id);

  const DrawingPicker = lazy(() => import('../drawings/DrawingPicker.svelte'));
  const PortraitCrop = lazy(() => import('../drawings/PortraitCrop.svelte'));
  let picking = $state(false);
  let cropping = $state.raw<ImageBitmap>();

  /** What this browser cannot read goes as it is, for the server to crop or to explain. */
  const frame = (file: File) =>
    createImageBitmap(file).then(
      (picture) => (cropping = picture),
      () => portray(file),
    );

  async function portray(file: File) {
    const { id } = await table.api.upload<Schema<'Picture'>>('portraits', file);
    await table.commands.attempt({ verb: 'portrait', who, picture: id });
  }

  async function print() {
    const portrait = table.resources.pictures.url(creature.portrait);
    const props = { name: creature.name, portrait, ...(await paperOf(table, creature)) };
    const paper = mount(PrintedSheet, { target: document.body, props });
    window.addEventListener('afterprint', () => unmount(paper), { once: true });
    await tick();
    window.print();
  }
</script>

<div class="row wrap">
  <Button variant="quiet" icon={Feather} onclick={() => (picking = true)}>Drawing</Button>
  <PickFile label="Portrait" icon={Camera} accept={PICTURES} variant="quiet" onpick={frame} />
  <Button variant="quiet" icon={Printer} onclick={print}>Print</Button>
  {#if creature.hero}
    <Button
      variant="quiet"
      icon={Download}
      onclick={() => download(table, `heroes/file?who=${encodeURIComponent(who)}`, creature.name)}
    >
      Export
    </Button>
  {/if}
</div>

{#if picking}
  <DrawingPicker
    name={creature.name}
    current={creature.portrait ? undefined : creature.drawing}
    onpick={(name) => table.commands.run({ verb: 'drawing', who, name })}
    onclose={() => (picking = false)}
  />
{:else if cropping}
  <PortraitCrop
    name={creature.name}
    picture={cropping}
    onsave={portray}
    onclose={() => (cropping = undefined)}
  />
{/if}

<style>
  div {
    justify-content: center;
    gap: 0;
  }
</style>
