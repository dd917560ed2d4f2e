<!-- @component Adds a creature: made up on the spot, from the bestiary, or back from the bench. -->
<script lang="ts">
  import type { Command } from '../../api/commands';
  import type { Schema } from '../../api/types';
  import { foesFirst } from '../../features/entries/entries';
  import { useTable } from '../../table/table';
  import { useDraft } from '../../table/useDraft.svelte';
  import {
    Button,
    capitalised,
    Chip,
    Field,
    searchable,
    searchFor,
    Select,
    Stepper,
    titled,
    Toggle,
    Token,
  } from '../../ui';
  import { downStateOf, sideOutline, sideTone } from '../../widgets/appearance';
  import ConditionChip from '../../widgets/ConditionChip.svelte';

  let { done }: { done: () => void } = $props();

  const table = useTable();
  const STRENGTHS = ['weak', 'equal', 'brute', 'boss'] as const;

  /** Stands among the sides, none of which has an empty name. */
  const ALLY = '';
  const { draft, discardAfter } = useDraft('add-foe', {
    query: '',
    count: 1,
    side: 'foes',
    hidden: false,
  });
  const { count, hidden } = $derived(draft);
  const ally = $derived(draft.side === ALLY);
  const side = $derived(ally ? 'party' : draft.side);

  const name = $derived(draft.query.trim());
  const sides = $derived([
    ...new Set([
      'foes',
      'party',
      ALLY,
      ...table.creatures.map(({ side }) => side),
      'others',
      draft.side,
    ]),
  ]);
  const isFound = $derived(searchFor(name));
  const matches = (each: { name: string; tags?: string[] }) =>
    isFound(searchable([each.name, each.tags]));
  const bestiary = $derived(table.resources.content.current?.bestiary);
  const benched = $derived(table.view.benched.filter(matches));
  const dead = $derived(benched.filter(({ condition }) => condition === 'dead'));
  /** The entry that a dead hero was made from would look like that hero, alive. */
  const isDeadHero = (entry: { name: string; side?: string }) =>
    entry.side === 'party' && dead.some(({ name }) => name === entry.name);
  const found = $derived(
    bestiary && foesFirst(bestiary.filter((each) => matches(each) && !isDeadHero(each))),
  );

  const run = async (command: Command) =>
    (await discardAfter(table.commands.run(command))) && done();
</script>

{#snippet absent(some: Schema<'Absentee'>[])}
  {#each some as { id, name, hero, drawing, condition } (id)}
    <li class="row">
      <Token
        {name}
        {drawing}
        tone={sideTone(hero ? 'party' : 'foes')}
        down={downStateOf(condition)}
        health={condition === 'up' ? 1 : 0}
        size={40}
      />
      <span class="display">{name}</span>
      <span class="grow"><ConditionChip {condition} /></span>
      <Button aria-label="Bring back {name}" onclick={() => run({ verb: 'unbench', name: id })}>
        Bring back
      </Button>
    </li>
  {/each}
{/snippet}

<div class="stack">
  <Field
    label="Who arrives?"
    type="search"
    placeholder="Any name, or one from the bestiary"
    bind:value={draft.query}
  />
  <div class="row wrap how">
    <Stepper label="How many" min={1} max={99} bind:value={draft.count} />
    <Select
      label="Side"
      items={sides.map((value) => ({ value, label: titled(value) || 'Ally, not a hero' }))}
      bind:value={draft.side}
    />
    <Toggle label="Hidden" bind:checked={draft.hidden} />
  </div>
  <div class="row" role="group" aria-label="Make them up, to match the party">
    {#each STRENGTHS as strength (strength)}
      <Button
        block
        variant={name && !found?.length ? 'primary' : 'plain'}
        onclick={() =>
          run({
            verb: 'quick-foe',
            name: capitalised(name) || 'Stranger',
            strength,
            count,
            side,
            hidden,
            ally,
          })}
      >
        {titled(strength)}
      </Button>
    {/each}
  </div>
  <ul>
    {@render absent(benched.filter(({ condition }) => condition !== 'dead'))}
    {#each found ?? [] as { name, sample } (name)}
      <li class="row">
        <Token
          {name}
          drawing={table.resources.drawings.current?.bestiary?.[name]}
          tone={sideTone(side)}
          outline={sideOutline(side)}
          size={40}
        />
        <span class="display">{name}</span>
        <span class="grow">
          {#if sample}<Chip>Sample</Chip>{/if}
        </span>
        <Button
          aria-label="Add {name}"
          onclick={() => run({ verb: 'add', like: name, count, side, hidden, ally })}
        >
          Add{count > 1 ? ` ${count}` : ''}
        </Button>
      </li>
    {/each}
    {@render absent(dead)}
    {#if found?.length === 0 && !dead.length}
      <li class="small muted">
        Nobody in the bestiary has that name. Choose a strength to make them up.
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
    height: 32dvh;
    overflow-y: auto;
  }

  li {
    gap: var(--space-3);
    padding: 6px var(--space-1);
    border-top: 1px solid var(--line);
  }
</style>
