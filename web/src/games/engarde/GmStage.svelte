<script lang="ts">
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import Swords from '@lucide/svelte/icons/swords';
  import { Button, Chip, EmptyState, titled, wide } from '../../ui';
  import {
    AddMap,
    awake,
    CreatureToken,
    isSheet,
    LastRoll,
    sidesOf,
    Sleepers,
    StageLayout,
  } from '../shared';
  import Actions from './fight/Actions.svelte';
  import FighterRow from './fight/FighterRow.svelte';
  import SideHeading from './fight/SideHeading.svelte';
  import { useTable } from './table';
  import CheckForm from './talk/CheckForm.svelte';
  import Oath from './talk/Oath.svelte';
  import Secret from './talk/Secret.svelte';
  import { EnGardeMapInput, measure } from './fight/mapInput.svelte';

  const table = useTable();
  const mapInput = EnGardeMapInput.of(table);
  const { selection } = table;
  const [first, ...others] = $derived(sidesOf(awake(table.creatures)));
</script>

{#snippet rank(side: string)}
  <section class="stack" aria-label={titled(side)}>
    <SideHeading {side} />
    <ul class="stack">
      {#each awake(table.creatures).filter((each) => each.side === side) as character (character.id)}
        <FighterRow {character} />
      {/each}
    </ul>
  </section>
{/snippet}

<StageLayout {mapInput} {measure} overlays={mapInput.overlays}>
  {#snippet top()}
    <!-- A phone and a dungeon's map need the room, and the toolbar has the same form. -->
    {#if wide.current && !table.view.round && first && !mapInput.inDungeon}<div class="call">
        <CheckForm brief />
      </div>{/if}
  {/snippet}
  <div class="ranks">
    <div class="first stack">
      {#if first}{@render rank(first)}{/if}
    </div>
    <div class="between stack">
      {#if !table.view.board}<LastRoll large>
          <EmptyState
            icon={Swords}
            title="En garde"
            text={first
              ? 'Choose who acts, then Strike or roll a check. Start a fight to take turns.'
              : 'Nobody is here yet. Bring someone in with Add foe.'}
          />
        </LastRoll>{/if}
      {#if table.view.reroll}<Chip tone="gold">New initiative next round</Chip>{/if}
      {#if table.view.turn}
        <Button
          variant="quiet"
          icon={SkipForward}
          onclick={() => table.commands.run({ verb: 'end' })}
        >
          End the side’s turn
        </Button>
      {/if}
      {#if !table.view.round}<Secret />{/if}
      {#if !table.view.board && !table.view.round}<div class="row" style:gap="0">
          <AddMap compact />
        </div>{/if}
    </div>
    <div class="stack">
      {#each others as side (side)}{@render rank(side)}{/each}
      <Sleepers creatures={table.creatures}>
        {#snippet row(character)}<FighterRow {character} />{/snippet}
      </Sleepers>
    </div>
  </div>
  {#snippet dock()}
    {#if selection.actor}
      <Actions {mapInput}>
        <div class="row who">
          <CreatureToken creature={selection.actor} size={40} active />
          <h3 class="truncate" title={selection.actor.name}>{selection.actor.name}</h3>
        </div>
        {#if !table.view.round && isSheet(selection.actor) && selection.actor.oath}<Oath
            hero={selection.actor}
          />{/if}
      </Actions>
    {/if}
  {/snippet}
</StageLayout>

<style>
  .call {
    padding: var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--line);
  }
  .ranks {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    width: 100%;
    max-width: 1300px;
    margin: auto;
    padding: var(--space-3) var(--space-4);
  }
  section,
  ul {
    gap: var(--space-2);
  }
  .between {
    align-items: center;
    justify-content: safe center;
    gap: var(--space-4);
  }
  .who {
    flex: 0 1 170px;
    min-width: 0;
    gap: var(--space-3);
  }
  /* On a phone, the Oath's buttons share its row. */
  @container (max-width: 420px) {
    .who {
      flex: 1 1 100px;
    }
  }
  /* Beside a map, the ranks are one narrow column, and both must be in sight. */
  @container (max-width: 345px) {
    .ranks {
      display: flex;
      flex-direction: column;
      gap: 0;
      min-height: 0;
      margin: 0;
      padding: 2px var(--space-1) 0;
    }
    /* When there is too little room, the party scrolls and the foes stay. */
    .first {
      position: relative;
      min-height: 72px;
      overflow-y: auto;
    }
    section,
    ul {
      gap: 0;
    }
    .between {
      --target: 26px;
      order: 1;
      gap: var(--space-1);
    }
  }
  @container (min-width: 820px) {
    .ranks {
      grid-template-columns: minmax(0, 1fr) 200px minmax(0, 1fr);
    }
    /* In a long rank, the roll stays in sight. */
    .between {
      position: sticky;
      top: 0;
      max-height: 52dvh;
    }
  }
</style>
