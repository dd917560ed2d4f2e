<!-- @component Chooses someone who stands. It starts on the actor's first foe. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Select } from '../../../ui';
  import { itemsOf, useTable, type Sheet } from '../table';

  let {
    label,
    actor,
    value = $bindable(),
  }: { label: string; actor: Sheet; value: string } = $props();
  const table = useTable();
  const others = $derived(
    table.creatures.filter(({ id, condition }) => id !== actor.id && condition === 'up'),
  );
  onMount(() => (value = (others.find(({ side }) => side !== actor.side) ?? others[0])?.id ?? ''));
</script>

{#if others.length}
  <Select {label} items={itemsOf(others)} bind:value />
{:else}
  <p class="muted">Nobody else is standing.</p>
{/if}
