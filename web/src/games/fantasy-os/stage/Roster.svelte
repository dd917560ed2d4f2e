<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import { Button, EmptyState, titled } from '../../../ui';
  import { awake, bySide, Sleepers } from '../../shared';
  import { useTable, type Creature } from '../table';
  import type { FantasyOSMapInput } from './mapInput.svelte';
  import RosterRow from './RosterRow.svelte';

  let { mapInput }: { mapInput: FantasyOSMapInput } = $props();
  const table = useTable();
  /** A fight's controls share the column, which then holds about eight full rows. */
  const crowded = $derived(!!table.view.round && awake(table.creatures).length > 8);
  /** The sides that could surprise, or be surprised. */
  const standing = $derived(
    new Set(
      awake(table.creatures).flatMap(({ side, condition }) => (condition === 'up' ? side : [])),
    ),
  );
</script>

{#snippet row(creature: Creature)}
  <RosterRow {creature} compact={crowded} onpick={() => mapInput.tapCreature(creature.id)} />
{/snippet}

<div class={{ crowded }}>
  {#each bySide(awake(table.creatures)) as { side, members } (side)}
    <section aria-label={titled(side)}>
      <h2 class="eyebrow row">
        <span class="grow">{titled(side)}</span>
        {members.filter(({ condition }) => condition === 'up').length} of {members.length} up
      </h2>
      <ul>
        {#each members as creature (creature.id)}{@render row(creature)}{/each}
      </ul>
      {#if table.isGm && !table.view.round && standing.size > 1 && standing.has(side)}
        <Button
          variant="quiet"
          block
          onclick={() => table.commands.run({ verb: 'fight', surprise: side })}
        >
          {titled(side)}: fight with surprise
        </Button>
      {/if}
    </section>
  {:else}
    <EmptyState icon={Users} title="Nobody is here" text="Bring someone in with Add foe." />
  {/each}
  <Sleepers creatures={table.creatures} {row} />
</div>

<style>
  div {
    padding: var(--space-2);
  }
  .crowded {
    display: flex;
    flex-direction: column;
    min-height: 0;
    padding-block: 0;
  }
  /* When there is too little room, the party scrolls and the foes stay. */
  .crowded section:first-child {
    position: relative;
    min-height: 72px;
    overflow-y: auto;
  }
  .crowded ul {
    gap: 0;
  }
  h2 {
    padding: 10px var(--space-2) 6px;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }
</style>
