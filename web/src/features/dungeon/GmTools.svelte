<!-- @component What the GM runs a dungeon with: the light, the groups, and what is on a square. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import LightbulbOff from '@lucide/svelte/icons/lightbulb-off';
  import { untrack } from 'svelte';
  import { featureName, featuresOn } from '../../map/features/words';
  import { useTable } from '../../table/table';
  import { Dialog, IconButton, wide } from '../../ui';
  import FeatureCard from './FeatureCard.svelte';
  import Groups from './Groups.svelte';
  import PinNotes from './PinNotes.svelte';
  import { openPin } from './pins';

  let { marked }: { marked: string | null } = $props();
  const table = useTable();
  const { navigation } = table;
  const board = $derived(table.resources.board.current);
  const dark = $derived(board?.lighting === 'dark');
  const here = $derived(marked ? featuresOn(board?.features ?? [], marked) : []);
  const tappedPin = $derived(here.find(({ kind }) => kind === 'pin')?.at);
  const pin = $derived(openPin(table));

  $effect(() => {
    if (!tappedPin) return;
    navigation.pin = tappedPin;
    if (untrack(() => wide.current)) navigation.panel = 'Notes';
  });
</script>

{#if table.view.groups.length}<Groups />{/if}
<IconButton
  icon={dark ? LightbulbOff : Lightbulb}
  label="Darkness"
  aria-pressed={dark}
  onclick={() => table.commands.run({ verb: 'lighting', lighting: dark ? 'lit' : 'dark' })}
/>
<div class="cards stack">
  {#each here.filter(({ kind }) => kind !== 'pin') as feature, index (index)}
    <FeatureCard {feature} />
  {/each}
</div>
{#if pin && !wide.current}
  <Dialog title={featureName(pin)} onclose={() => (navigation.pin = null)}>
    <PinNotes {pin} />
  </Dialog>
{/if}

<style>
  /* They lie over the map's top right corner, even while their bar is put away. */
  .cards {
    position: absolute;
    top: calc(var(--covered, 0px) + var(--space-2));
    visibility: visible;
    right: var(--space-2);
    gap: var(--space-2);
    width: min(270px, 75%);
    max-height: 65%;
    overflow-y: auto;
    border-radius: var(--radius);
    box-shadow: var(--shadow);
  }
  .cards:empty {
    display: none;
  }
</style>
