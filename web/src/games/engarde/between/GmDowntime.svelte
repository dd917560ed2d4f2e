<!-- @component Heroes by weeks, the latest first. The GM can choose for anyone. -->
<script lang="ts">
  import CalendarCheck from '@lucide/svelte/icons/calendar-check';
  import CalendarPlus from '@lucide/svelte/icons/calendar-plus';
  import Tent from '@lucide/svelte/icons/tent';
  import { Button, EmptyState, listed } from '../../../ui';
  import { CreatureToken, livingHeroes, Page, useDraft } from '../../shared';
  import { useTable } from '../table';
  import Doing from './Doing.svelte';
  import { doingOf, hasWeekToSpend } from './party';
  import WeekCards from './WeekCards.svelte';

  const table = useTable();
  const heroes = $derived(livingHeroes(table.view));
  const weeks = $derived([...table.view.weeks].reverse());
  const waiting = $derived(heroes.filter((hero) => hasWeekToSpend(hero, table.view)));
  const { draft } = useDraft('downtime', { chosen: '' });
  const chooser = $derived(
    waiting.find(({ id }) => id === draft.chosen) ?? waiting.find(({ id }) => !table.playerOf(id)),
  );
  const text = $derived(
    waiting.length
      ? `Waiting for ${listed(waiting.map(({ name }) => name))}.`
      : 'A week of story time passes, and each hero does one thing with it.',
  );
</script>

<Page title="Downtime" {text}>
  {#snippet actions()}
    {#if waiting.length}
      <Button
        icon={CalendarCheck}
        onclick={() => table.commands.run({ verb: 'downtime', close: true })}
      >
        Close the week without them
      </Button>
    {:else}
      <Button
        variant="primary"
        icon={CalendarPlus}
        onclick={() => table.commands.run({ verb: 'downtime' })}
      >
        Open a week
      </Button>
    {/if}
  {/snippet}
  {#if !weeks.length}
    <EmptyState
      icon={Tent}
      title="No downtime yet"
      text="Open a week, and every player chooses at once on their own screen."
    />
  {:else}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <div class="table-card" role="region" aria-label="Heroes by weeks" tabindex="0">
      <table>
        <thead>
          <tr>
            <th scope="col" class="eyebrow">Hero</th>
            {#each weeks as { number } (number)}
              <th scope="col" class="eyebrow">Week {number}</th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each heroes as hero (hero.id)}
            <tr>
              <th scope="row">
                <span class="row display">
                  <CreatureToken creature={hero} size={36} />{hero.name}
                </span>
              </th>
              {#each weeks as { number, doings, closed }, age (number)}
                {const doing = $derived(doingOf(hero, doings))}
                <td>
                  {#if doing}
                    <Doing {...doing} />
                  {:else if age || closed}
                    <span class="muted small">Let it pass</span>
                  {:else}
                    <Button
                      aria-pressed={hero === chooser}
                      onclick={() => (draft.chosen = hero.id)}
                    >
                      Choose <span class="sr-only">for {hero.name}</span>
                    </Button>
                  {/if}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    {#if table.view.round}
      <p class="muted">Downtime waits until the fight is over.</p>
    {:else if chooser}
      <h3>{chooser.name}'s week</h3>
      {#key chooser.id}<WeekCards hero={chooser} />{/key}
    {/if}
  {/if}
</Page>

<style>
  th,
  td {
    padding: var(--space-2) var(--space-3);
    text-align: left;
  }
  tbody th {
    width: 11rem;
    min-width: 11rem;
    overflow-wrap: anywhere;
  }
  td {
    min-width: 13rem;
  }
</style>
