<script lang="ts">
  import UserRound from '@lucide/svelte/icons/user-round';
  import type { Choice } from '../../api/types';
  import { ActionButton, RollOptions } from '../../table';
  import { EmptyState, Segmented, Select, Toggle } from '../../ui';
  import { useTable } from './table';

  let { done }: { done: () => void } = $props();
  const table = useTable();
  const { hand } = table;

  let chosen = $state('check-brawn');
  let risky = $state(false);
  const checks = $derived(hand.options?.actions.filter(({ group }) => group === 'check') ?? []);

  async function roll({ command }: Choice) {
    if (await hand.send({ ...command, risky }, true)) done();
  }
</script>

{#if hand.actor}
  <div class="stack">
    <Select
      label="Who"
      items={table.creatures.map(({ id, name }) => ({ value: id, label: name }))}
      bind:value={() => hand.actor?.id ?? '', (id) => hand.select(id)}
    />
    <Segmented
      label="Attribute"
      columns={3}
      items={checks.map(({ id, label, detail }) => ({ value: id, label, hint: detail }))}
      bind:value={chosen}
    />
    <RollOptions spelled />
    <Toggle label="Risky: a natural 1 is a complication" bind:checked={risky} />
    <h3 class="eyebrow">Tap a Difficulty to roll</h3>
    <div class="difficulties">
      {#each checks.find(({ id }) => id === chosen)?.choices ?? [] as choice (choice.label)}
        <ActionButton
          label={choice.label}
          detail={choice.notes.join(' · ')}
          onclick={() => roll(choice)}
        />
      {/each}
    </div>
  </div>
{:else}
  <EmptyState
    icon={UserRound}
    title="Nobody is here to roll"
    text="Bring someone in with Add foe."
  />
{/if}

<style>
  .difficulties {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-2);
  }
</style>
