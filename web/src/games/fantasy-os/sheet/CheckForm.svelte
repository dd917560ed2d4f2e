<script lang="ts">
  import UserRound from '@lucide/svelte/icons/user-round';
  import { EmptyState, Select } from '../../../ui';
  import { useTable } from '../table';
  import CheckNumber from './CheckNumber.svelte';

  let { done }: { done: () => void } = $props();
  const table = useTable();
  const { hand } = table;

  let chosen = $state('check-perception');
  const checks = $derived(hand.options?.actions.filter(({ group }) => group === 'check') ?? []);
  const check = $derived(checks.find(({ id }) => id === chosen));
</script>

{#if hand.actor}
  <div class="stack">
    <Select
      label="Who"
      items={table.creatures.map(({ id, name }) => ({ value: id, label: name }))}
      bind:value={() => hand.actor?.id ?? '', (id) => hand.select(id)}
    />
    {#if check}
      <Select
        label="Ability or attribute"
        items={checks.map(({ id, label, detail }) => ({ value: id, label: `${label} ${detail}` }))}
        bind:value={chosen}
      />
      <CheckNumber {check} onrolled={done} />
    {/if}
  </div>
{:else}
  <EmptyState
    icon={UserRound}
    title="Nobody is here to roll"
    text="Bring someone in with Add foe."
  />
{/if}
