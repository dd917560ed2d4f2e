<!-- @component What a creature is on a map: its size, flight, light, darksight and group. -->
<script lang="ts">
  import type { Creature } from '../../api/types';
  import { useTable } from '../../table/table';
  import { Toggle } from '../../ui';
  import SavedStepper from '../../widgets/SavedStepper.svelte';
  import TextValue from '../../widgets/TextValue.svelte';

  let { creature }: { creature: Creature } = $props();
  const table = useTable();

  const set = (field: string, value: string | number | boolean) =>
    table.commands.run({ verb: 'set', who: creature.id, field, value });
</script>

{#key creature.id}<div>
    <SavedStepper
      label="Squares across"
      min={1}
      max={6}
      value={creature.size}
      onsave={(size) => set('size', size)}
    />
    <Toggle label="Flies" bind:checked={() => creature.flies, (flies) => set('flies', flies)} />
    <SavedStepper
      label="Gives light"
      max={40}
      value={creature.light}
      onsave={(light) => set('light', light)}
    />
    <SavedStepper
      label="Darksight"
      max={40}
      value={creature.darksight ?? 0}
      onsave={(darksight) => set('darksight', darksight)}
    />
  </div>{/key}
{#if !creature.hero}
  <TextValue label="Group" value={creature.group ?? ''} onsave={(name) => set('group', name)} />
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: end;
    gap: var(--space-2);
  }
</style>
