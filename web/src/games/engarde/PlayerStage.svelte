<script lang="ts">
  import { titled, wide } from '../../ui';
  import { CreatureToken, isSheet, LastRoll, sidesOf, StageLayout } from '../shared';
  import Defence from './Defence.svelte';
  import Actions from './fight/Actions.svelte';
  import GreatHits from './fight/GreatHits.svelte';
  import Rank from './fight/Rank.svelte';
  import StatusChips from './fight/StatusChips.svelte';
  import { isToAct, useTable } from './table';
  import Ties from './talk/Ties.svelte';
  import Vitality from './Vitality.svelte';
  import { EnGardeMapInput, measure } from './fight/mapInput.svelte';

  const table = useTable();
  const mapInput = EnGardeMapInput.of(table);
  const hero = $derived(table.selection.actor);
  const myTurn = $derived(hero && isToAct(hero, table.view));
  const others = $derived(sidesOf(table.creatures).filter((side) => side !== hero?.side));

  const stanceEffect = $derived(
    table.picker.options?.actions
      .find(({ id }) => id === 'stance')
      ?.choices.find(({ current }) => current)?.notes[0],
  );

  const prompt = $derived.by(() => {
    const { round, turn } = table.view;
    if (hero?.condition !== 'up') return titled(hero?.condition ?? '');
    if (!round) return 'Free to act';
    if (myTurn) return 'Your turn';
    return turn === hero.side
      ? 'Your allies act'
      : turn
        ? `${titled(turn)} to act`
        : table.view.no_gm
          ? 'Waiting'
          : 'Waiting for the GM';
  });
</script>

{#if hero}
  <StageLayout {mapInput} {measure} overlays={mapInput.overlays}>
    <div class="ranks">
      {#if table.view.round}
        {#each others as side (side)}<Rank {side} />{/each}
      {/if}
      <div class="between">
        <LastRoll>
          <p class="display muted">Tap an attribute to roll a check, or Strike.</p>
        </LastRoll>
      </div>
      {#if !table.view.round}
        {#if isSheet(hero)}<Ties {hero} />{/if}
        {#each others as side (side)}<Rank {side} />{/each}
      {/if}
      <Rank side={hero.side} />
    </div>
    {#snippet dock()}
      <div class={['stack dock', { abreast: table.view.board && !table.picker.aiming }]}>
        {#if !table.picker.aiming}<div class="stack self">
            <div class="row hero">
              <CreatureToken creature={hero} size={46} active={myTurn} />
              <div class="grow">
                <h2 class="truncate">{hero.name}</h2>
                <p class={['small truncate', myTurn ? 'turn' : 'muted']} aria-live="polite">
                  {prompt}
                </p>
              </div>
              {#if hero.detail === 'sheet'}<div class="vitality"><Vitality sheet={hero} /></div>
                <GreatHits sheet={hero} />{/if}
              {#if hero.defence !== null}<Defence who={hero.id} value={hero.defence} />{/if}
            </div>
            <StatusChips character={hero} />
            <!-- Under a phone's map, it would push End turn out of sight. -->
            {#if stanceEffect && (wide.current || !table.view.board)}
              <p class="small muted">{stanceEffect}</p>
            {/if}
          </div>
        {/if}
        <Actions {mapInput} />
      </div>
    {/snippet}
  </StageLayout>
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
    min-height: 96px;
    padding: var(--space-2);
  }
  .dock {
    gap: var(--space-2);
    max-width: 760px;
    margin: auto;
  }
  .self {
    gap: var(--space-1);
  }
  @container (min-width: 900px) {
    .abreast {
      display: grid;
      grid-template-columns: 240px minmax(0, 1fr);
      max-width: none;
    }
    .abreast :global(.panel) {
      --detail-lines: 1;
    }
    .abreast .hero {
      flex-wrap: wrap;
    }
    .abreast .hero > .grow {
      flex-basis: 70%;
    }
  }
  .hero {
    gap: 0 10px;
  }
  h2 {
    font-size: var(--text-lg);
  }
  .turn {
    color: var(--accent);
    font-weight: 700;
  }
  .vitality {
    width: 112px;
  }
</style>
