<script lang="ts">
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import Swords from '@lucide/svelte/icons/swords';
  import { CreatureToken, LastRoll } from '../../table';
  import { Button, EmptyState, titled } from '../../ui';
  import Actions from './Actions.svelte';
  import FighterRow from './FighterRow.svelte';
  import Battlefield from './Battlefield.svelte';
  import SideHeading from './SideHeading.svelte';
  import { sidesOf, useTable } from './table';

  const table = useTable();
  const { hand } = table;
  const [first, ...others] = $derived(sidesOf(table.creatures));
  const standing = $derived(sidesOf(table.creatures.filter(({ condition }) => condition === 'up')));
</script>

{#snippet rank(side: string)}
  <section class="stack" aria-label={titled(side)}>
    <SideHeading {side} />
    <ul class="stack">
      {#each table.creatures.filter((each) => each.side === side) as character (character.id)}
        <FighterRow {character} />
      {/each}
    </ul>
  </section>
{/snippet}

<Battlefield>
  <div class="ranks">
    <div class="stack">
      {#if first}{@render rank(first)}{/if}
    </div>
    <div class="between stack">
      <LastRoll large>
        <EmptyState
          icon={Swords}
          title="En garde"
          text={first
            ? 'Choose who acts, then Strike or roll a check. Start a fight to take turns.'
            : 'Nobody is here yet. Bring someone in with Add foe.'}
        />
      </LastRoll>
      {#if table.view.round && standing.length < 2}
        <Button variant="primary" onclick={() => table.run({ verb: 'peace' })}>
          It is over: make peace
        </Button>
      {:else if table.view.turn}
        <Button variant="quiet" icon={SkipForward} onclick={() => table.run({ verb: 'end' })}>
          End the side’s turn
        </Button>
      {/if}
    </div>
    <div class="stack">
      {#each others as side (side)}{@render rank(side)}{/each}
    </div>
  </div>
  {#snippet dock()}
    {#if hand.actor}
      <div class="dock">
        <div class="row who">
          <CreatureToken creature={hand.actor} size={56} active />
          <div class="grow">
            <p class="eyebrow">Acting</p>
            <h3>{hand.actor.name}</h3>
          </div>
        </div>
        <Actions />
      </div>
    {/if}
  {/snippet}
</Battlefield>

<style>
  .ranks,
  .dock {
    display: grid;
    gap: var(--space-4);
  }
  .ranks {
    width: 100%;
    max-width: 1300px;
    margin: auto;
    padding: var(--space-4) var(--space-5);
  }
  section,
  ul {
    gap: var(--space-2);
  }
  .between {
    align-items: center;
    justify-content: center;
    gap: var(--space-4);
  }
  .who {
    gap: var(--space-4);
  }
  @container (min-width: 820px) {
    .ranks {
      grid-template-columns: minmax(0, 1fr) 230px minmax(0, 1fr);
    }
    /* In a long rank, the roll stays in sight. */
    .between {
      position: sticky;
      top: 0;
      max-height: 60dvh;
    }
    .dock {
      grid-template-columns: 190px minmax(0, 1fr);
    }
  }
</style>
