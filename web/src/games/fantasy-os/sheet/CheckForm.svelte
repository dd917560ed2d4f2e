<script lang="ts">
  import UserRound from '@lucide/svelte/icons/user-round';
  import type { Command } from '../../../api/types';
  import { EmptyState, Select, Stepper, Toggle } from '../../../ui';
  import { useTable } from '../table';
  import CheckNumber from './CheckNumber.svelte';

  let { done }: { done: () => void } = $props();
  const table = useTable();
  const { hand } = table;

  let chosen = $state('check-perception');
  const checks = $derived(hand.options?.actions.filter(({ group }) => group === 'check') ?? []);
  const check = $derived(checks.find(({ id }) => id === chosen));
  let everyone = $state(false);
  let ap = $state(0);

  function vary(command: Command): Command[] {
    const party = table.creatures.filter(
      (each) => each.side === 'party' && each.condition === 'up',
    );
    return everyone ? party.map(({ id }) => ({ ...command, who: id })) : [{ ...command, ap }];
  }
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
      <div class="row wrap">
        <Toggle label="Each of the party" bind:checked={everyone} />
        {#if table.view.round && !everyone}<Stepper
            label="It costs AP"
            max={3}
            bind:value={ap}
          />{/if}
      </div>
      <CheckNumber {check} {vary} onrolled={done} />
    {/if}
  </div>
{:else}
  <EmptyState
    icon={UserRound}
    title="Nobody is here to roll"
    text="Bring someone in with Add foe."
  />
{/if}
