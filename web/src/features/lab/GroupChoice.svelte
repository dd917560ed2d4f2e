<!-- @component Which sleeping group the party walks in on, where a scene has any. -->
<script lang="ts">
  import type { Outline } from '../../api/types';
  import { useTable } from '../../table/table';
  import { Select } from '../../ui';
  import { sleepingGroups } from './scenes';

  let { scene, group = $bindable() }: { scene?: Outline; group: string } = $props();

  const table = useTable();
  const groups = $derived(sleepingGroups(table, scene));
  const items = $derived([
    { value: '', label: 'Those who are awake' },
    ...groups.map((value) => ({ value, label: value })),
  ]);
</script>

{#if groups.length}
  <Select
    label="Against"
    {items}
    bind:value={() => (groups.includes(group) ? group : ''), (chosen) => (group = chosen)}
  />
{/if}
