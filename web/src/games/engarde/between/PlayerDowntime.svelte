<script lang="ts">
  import Tent from '@lucide/svelte/icons/tent';
  import { Card, EmptyState } from '../../../ui';
  import { CreatureToken, livingHeroes, Page } from '../../shared';
  import { useTable } from '../table';
  import Doing from './Doing.svelte';
  import { doingOf, hasWeekToSpend, ownHeroes } from './party';
  import UnspentXp from './UnspentXp.svelte';
  import WeekCards from './WeekCards.svelte';

  const table = useTable();
  const week = $derived(table.view.weeks.at(-1));
  const mine = $derived(ownHeroes(table.view));
  const chooser = $derived(mine.find((hero) => hasWeekToSpend(hero, table.view)));
  const text = $derived(chooser && `How does ${chooser.name} spend it? Choose one.`);
</script>

<Page title={week ? `Week ${week.number}` : 'Downtime'} {text}>
  {#if !week}
    <EmptyState
      icon={Tent}
      title="No rest yet"
      text="When the GM opens a week of downtime, you choose here how to spend it."
    />
  {:else}
    {#if table.view.round}
      <p class="muted">Downtime waits until the fight is over.</p>
    {:else if chooser}
      {#key chooser.id}<WeekCards hero={chooser} />{/key}
    {/if}
    <Card title="The party's week">
      <ul class="stack">
        {#each livingHeroes(table.view) as hero (hero.id)}
          {const doing = $derived(doingOf(hero, week.doings))}
          <li class="row">
            <CreatureToken creature={hero} size={40} />
            <b class="display name truncate" title={hero.name}>{hero.name}</b>
            <div class="grow">
              {#if doing}<Doing {...doing} />{:else}<p class="muted small">
                  {week.closed ? 'Let it pass' : 'Still choosing'}
                </p>{/if}
            </div>
          </li>
        {/each}
      </ul>
    </Card>
  {/if}
  {#each mine as hero (hero.id)}<UnspentXp {hero} />{/each}
</Page>

<style>
  .name {
    flex: 0 0 30%;
  }
</style>
