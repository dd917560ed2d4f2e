<script lang="ts">
  import { CreatureToken, LastRoll } from '../../table';
  import { titled } from '../../ui';
  import Actions from './Actions.svelte';
  import Battlefield from './Battlefield.svelte';
  import Defence from './Defence.svelte';
  import Rank from './Rank.svelte';
  import { isToAct, sidesOf, useTable } from './table';
  import Vitality from './Vitality.svelte';

  const table = useTable();
  const hero = $derived(table.hand.actor);
  const myTurn = $derived(hero && isToAct(hero, table.view));
  const others = $derived(sidesOf(table.creatures).filter((side) => side !== hero?.side));

  const prompt = $derived.by(() => {
    const { round, turn } = table.view;
    if (hero?.condition !== 'up') return titled(hero?.condition ?? '');
    if (!round) return 'Free to act';
    if (myTurn) return 'Your turn';
    return turn === hero.side
      ? 'Your allies act'
      : turn
        ? `${titled(turn)} to act`
        : 'Waiting for the GM';
  });
</script>

{#if hero}
  <Battlefield>
    <div class="ranks">
      {#each others as side (side)}<Rank {side} />{/each}
      <div class="between">
        <LastRoll>
          <p class="display muted">Tap an attribute to roll a check, or Strike.</p>
        </LastRoll>
      </div>
      <Rank side={hero.side} />
    </div>
    {#snippet dock()}
      <div class="stack dock">
        {#if !table.hand.aiming}
          <div class="row hero">
            <CreatureToken creature={hero} size={46} active={myTurn} />
            <div class="grow">
              <h2 class="truncate">{hero.name}</h2>
              <p class={['small truncate', myTurn ? 'turn' : 'muted']} aria-live="polite">
                {prompt}
              </p>
            </div>
            {#if hero.detail === 'sheet'}<div class="vitality"><Vitality sheet={hero} /></div>{/if}
            {#if hero.defence !== null}<Defence who={hero.id} value={hero.defence} />{/if}
          </div>
        {/if}
        <Actions />
      </div>
    {/snippet}
  </Battlefield>
{/if}

<style>
  .ranks {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: space-evenly;
    padding: var(--space-2);
  }
  .between {
    display: grid;
    place-items: center;
    min-height: 118px;
    padding: var(--space-2);
  }
  .dock {
    gap: var(--space-2);
    max-width: 760px;
    margin: auto;
  }
  .hero {
    gap: 10px;
  }
  h2 {
    font-size: var(--text-lg);
  }
  .turn {
    color: var(--accent);
    font-weight: 700;
  }
  .vitality {
    width: 124px;
  }
</style>
