<script lang="ts">
  import SearchX from '@lucide/svelte/icons/search-x';
  import {
    Button,
    Chip,
    EmptyState,
    Field,
    Select,
    Stepper,
    titled,
    Toggle,
    Token,
  } from '../../ui';
  import { sideTone } from '../looks';
  import { useTable } from '../table.svelte';

  let { done }: { done: () => void } = $props();
  const table = useTable();

  let query = $state('');
  let count = $state(1);
  let side = $state('foes');
  let hidden = $state(false);

  const sides = $derived([
    ...new Set(['foes', 'party', ...table.creatures.map(({ side }) => side), 'others']),
  ]);
  const found = $derived(
    table.bestiary
      .filter(({ name }) => name.toLowerCase().includes(query.trim().toLowerCase()))
      .sort((a, b) => +(a.side === 'party') - +(b.side === 'party')),
  );

  async function add(like: string) {
    if (await table.run({ verb: 'add', like, count, side, hidden })) done();
  }
</script>

<div class="stack">
  <Field label="Who arrives?" type="search" placeholder="Search the bestiary" bind:value={query} />
  <div class="row wrap how">
    <Stepper label="How many" min={1} max={99} bind:value={count} />
    <Select
      label="Side"
      items={sides.map((value) => ({ value, label: titled(value) }))}
      bind:value={side}
    />
    <Toggle label="Hidden" bind:checked={hidden} />
  </div>
  <ul>
    {#each found as { name, sample } (name)}
      <li class="row">
        <Token {name} tone={sideTone(side)} size={40} />
        <span class="display">{name}</span>
        <span class="grow">
          {#if sample}<Chip>Sample</Chip>{/if}
        </span>
        <Button aria-label="Add {name}" onclick={() => add(name)}>
          Add{count > 1 ? ` ${count}` : ''}
        </Button>
      </li>
    {/each}
    {#if query && !found.length}
      <li>
        <EmptyState
          icon={SearchX}
          title="Nobody by that name"
          text="Add someone like them, then rename them on their sheet."
        />
      </li>
    {/if}
  </ul>
</div>

<style>
  .how {
    align-items: end;
    gap: var(--space-4);
  }
  ul {
    height: 38dvh;
    overflow-y: auto;
  }
  li {
    gap: var(--space-3);
    padding: 6px var(--space-1);
    border-top: 1px solid var(--line);
  }
</style>
