<!-- @component What is done to the whole map: its fog, its theme, its picture and its size. -->
<script lang="ts">
  import CloudFog from '@lucide/svelte/icons/cloud-fog';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import Moon from '@lucide/svelte/icons/moon';
  import Scaling from '@lucide/svelte/icons/scaling';
  import { Button, IconButton, Stepper } from '../../ui';
  import CommandForm from '../../widgets/CommandForm.svelte';
  import ThemeChoice from '../stage/ThemeChoice.svelte';
  import ImportMap from './ImportMap.svelte';
  import type { MapEditor } from './editor.svelte';

  let { editor }: { editor: MapEditor } = $props();
  const { table, board, settings } = $derived(editor);
  const dark = $derived(board?.lighting === 'dark');
  let size = $state({ width: 1, height: 1 });

  async function toggleFog() {
    const how = board?.fog_of_war ? 'off' : 'on';
    if ((await editor.edit({ verb: 'fog', how })) && how === 'on' && settings.tab === 'ground')
      editor.settings.brushes.ground = 'lift';
  }
</script>

{#if settings.tab === 'dungeon'}
  <IconButton
    icon={Moon}
    label="Darkness"
    aria-pressed={dark}
    onclick={() => editor.edit({ verb: 'lighting', lighting: dark ? 'lit' : 'dark' })}
  />
{/if}
<IconButton
  icon={CloudFog}
  label="Fog of war"
  aria-pressed={!!board?.fog_of_war}
  onclick={toggleFog}
/>
{#if settings.tab === 'ground'}
  <ThemeChoice />
  <ImportMap variant="icon" />
  {#if board?.backdrop}
    <IconButton
      icon={Grid}
      label="Line up the picture"
      onclick={() => (editor.table.navigation.aligningPicture = true)}
    />
  {/if}
  <CommandForm
    title="The map’s size"
    icon={Scaling}
    description="It grows and shrinks at its right and bottom edges."
    submit="Resize"
    command={{ verb: 'map', ...size }}
    onopen={() => (size = { width: editor.size.width, height: editor.size.height })}
  >
    <Stepper label="Squares across" min={1} max={200} bind:value={size.width} />
    <Stepper label="Squares down" min={1} max={200} bind:value={size.height} />
    <Button variant="danger" onclick={() => table.commands.run({ verb: 'map', off: true })}>
      Play with no map
    </Button>
  </CommandForm>
{/if}
