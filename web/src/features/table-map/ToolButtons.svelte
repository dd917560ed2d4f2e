<!-- @component The buttons that take up the map's tools. -->
<script lang="ts" generics="V extends View, Own extends GameCommand">
  import Hand from '@lucide/svelte/icons/hand';
  import Paintbrush from '@lucide/svelte/icons/paintbrush';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Pointer from '@lucide/svelte/icons/pointer';
  import Ruler from '@lucide/svelte/icons/ruler';
  import BoxSelect from '@lucide/svelte/icons/square-dashed-mouse-pointer';
  import type { GameCommand } from '../../api/commands';
  import type { View } from '../../api/types';
  import { useTable } from '../../table/table';
  import { IconButton, type Icon } from '../../ui';
  import type { HeldTool } from './heldTool.svelte';
  import MoreTools from './MoreTools.svelte';

  interface Props {
    held: HeldTool<V, Own>;
    /** The GM's drags ignore the rules. */
    freely: boolean;
    canDraw: boolean;
  }

  let { held, freely = $bindable(), canDraw }: Props = $props();
  const table = useTable();

  const gmTools = $derived.by(() => {
    const pen = {
      icon: Pencil,
      label: 'Draw on the map',
      held: held.name === 'pen',
      inUse: !!table.view.ink,
      toggle: () => held.toggle('pen'),
    };
    const several = {
      icon: BoxSelect,
      label: 'Select several',
      held: held.name === 'box',
      toggle: () => held.toggle('box'),
    };
    const hand = {
      icon: Hand,
      label: 'Place freely, ignoring the rules',
      held: freely,
      toggle: () => (freely = !freely),
    };
    return [...(canDraw ? [pen] : []), several, ...(table.view.round ? [hand] : [])];
  });
</script>

{#snippet tool(icon: Icon, label: string, name: typeof held.name)}
  <IconButton {icon} {label} aria-pressed={held.name === name} onclick={() => held.toggle(name)} />
{/snippet}

{@render tool(Ruler, 'Ruler', 'ruler')}
{@render tool(Pointer, 'Point at a square', 'pointer')}
{#if table.isGm}
  <IconButton
    icon={Paintbrush}
    label="Edit the map"
    aria-pressed={false}
    onclick={() => (table.navigation.editingMap = true)}
  />
  <MoreTools tools={gmTools} />
{:else if canDraw}
  {@render tool(Pencil, 'Draw on the map', 'pen')}
{/if}
