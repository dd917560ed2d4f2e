<!-- @component Where stairs lead: a scene from the campaign's list, and a square tapped on its map. -->
<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import { TableApi } from '../../../api/tableApi';
  import type { Board, Outline } from '../../../api/types';
  import { areaOverlay, BattleMap } from '../../../map';
  import { sceneEditorTable } from '../../../router.svelte';
  import { Button, Dialog, Select } from '../../../ui';
  import { explain } from '../../../ui/errors';
  import type { FeatureForm } from './featureForm.svelte';

  let { form }: { form: FeatureForm } = $props();
  const { table } = $derived(form.editor);
  const to = $derived(String(form.values.to ?? ''));
  const arrive = $derived(String(form.values.arrive ?? ''));
  let picking = $state(false);

  const { campaign } = $derived(table.api);
  const editorOf = ({ id }: Outline) =>
    new TableApi({ ...campaign.seat, table: sceneEditorTable(campaign.seat.table, id) });
  let scenes = $state.raw<Outline[]>([]);
  $effect(() => {
    campaign.get<Outline[]>('scenes').then(
      (all) => (scenes = all),
      () => {},
    );
  });

  const scene = $derived(scenes.find(({ name }) => name === to));
  const there = $derived(scene ? editorOf(scene) : table.api);
  const others = $derived(scenes.map(({ name }) => name).filter((it) => it !== table.view.name));
  const items = $derived([
    { value: '', label: arrive && !to ? 'This map' : 'Choose a scene…' },
    ...[...new Set([...others, ...(to ? [to] : [])])].map((value) => ({ value, label: value })),
  ]);

  const tiles = (level: number, column: number, row: number) =>
    there.getBlob(`board/tile?level=${level}&column=${column}&row=${row}`);

  function pick(square: string | null) {
    picking = false;
    form.set({ arrive: square });
  }
</script>

<Select
  label="They lead to"
  {items}
  bind:value={() => to, (name) => form.set({ to: name || null, arrive: null })}
/>
<p class="small muted">
  {#if arrive}The party comes out at {arrive}.
  {:else if to}The party comes out by the stairs that lead back, or else where that scene puts it.
  {:else}They may also lead to another square of this map.{/if}
</p>
{#if !to || scene?.map}
  <Button icon={Crosshair} onclick={() => (picking = true)}>Choose the square</Button>
{/if}

{#if picking}
  <Dialog
    title={to || table.view.name}
    description="Tap the square where the party comes out."
    large
    onclose={() => (picking = false)}
  >
    <div class="map">
      {#await there.get<Board>('board') then board}
        <BattleMap
          {board}
          {tiles}
          tokens={[]}
          seesThroughFog
          editing
          overlays={[areaOverlay(arrive ? [arrive] : [], 'accent')]}
          ontap={pick}
        />
      {:catch error}
        <p role="alert">{explain(error)}</p>
      {/await}
    </div>
    {#snippet footer()}<Button onclick={() => pick(null)}>No set square</Button>{/snippet}
  </Dialog>
{/if}

<style>
  .map {
    height: 55dvh;
    border-radius: var(--radius);
  }
</style>
