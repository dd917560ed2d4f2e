<!-- @component Who deals and takes a fight's damage, and which foe or action matters most. -->
<script lang="ts">
  import type { Outline, Schema } from '../../api/types';
  import { useTable } from '../../table/table';
  import { Card, listed, percent, signed } from '../../ui';
  import { settingOf } from '../scene-change/setting';
  import GroupChoice from './GroupChoice.svelte';
  import { otherParty } from './party';
  import { useRun } from './run.svelte';
  import RunSettings from './RunSettings.svelte';
  import { sleepingGroups } from './scenes';
  import { chosenTactics } from './tactics';
  import TacticsChoice from './TacticsChoice.svelte';
  import Warnings from './Warnings.svelte';
  import { winRate } from './words';

  let { scene }: { scene?: Outline } = $props();

  const table = useTable();
  const setting = $derived(scene && settingOf(table, scene));
  let chosen = $state('');
  const group = $derived(sleepingGroups(table, scene).includes(chosen) ? chosen : undefined);
  const party = $derived(otherParty(table, scene));
  const tactics = $derived(chosenTactics(table));
  const request = $derived({ scene: scene?.id, setting, group, party, tactics, fights: 400 });
  const run = useRun(table, () => request, 'runs/why');
  const why = $derived(run.view?.why);
  const most = $derived(Math.max(1, ...(why?.fighters.flatMap((f) => [f.dealt, f.taken]) ?? [])));
</script>

{#snippet bar(mean: number, tone: string)}
  <td class="bar" style:--share="{(mean / most) * 100}%" style:--colour="var(--{tone})">
    {mean.toFixed(1)}
  </td>
{/snippet}

{#snippet change({ by, margin }: Schema<'Difference'>)}
  {const [points, slack] = $derived([Math.round(by * 100), Math.max(1, Math.round(margin * 100))])}
  <td class={Math.abs(points) > slack ? 'sure' : 'muted'}>
    {signed(points)} ± {slack}
  </td>
{/snippet}

<RunSettings {scene} {run} {request}>
  <GroupChoice {scene} bind:group={chosen} />
  <TacticsChoice />
</RunSettings>
{#if run.fault}
  <p role="alert">{run.fault}</p>
{:else if why}
  <p role="status">
    The party wins <b>{winRate(why)}</b>, and a hero {why.risk_of} in {percent(why.risk)}.
    <span class="muted">
      Going by {why.fights} fights of each version{run.busy ? ' so far' : ''}.
    </span>
  </p>
  <Warnings warnings={why.warnings} />
  {#if why.factors.length}
    <Card title="What matters most">
      <table class="small">
        <thead>
          <tr class="eyebrow">
            <th scope="col">Without</th>
            <th scope="col">Party wins</th>
            <th scope="col">A hero {why.risk_of}</th>
          </tr>
        </thead>
        <tbody>
          {#each why.factors as factor (factor)}
            <tr>
              <th scope="row">{factor.name}</th>
              {@render change(factor.win)}
              {@render change(factor.risk)}
            </tr>
          {/each}
        </tbody>
      </table>
      <p class="small muted">
        The change in points when the same fights are played without it. Grey may be chance.
        {#if why.untried.length}Not tried, as there are many: {listed(why.untried)}.{/if}
      </p>
    </Card>
  {/if}
  <Card title="Damage in a fight, on average">
    <table class="small">
      <thead>
        <tr class="eyebrow">
          {#each ['Who', 'Deals', 'Takes', 'Fells'] as head (head)}<th scope="col">
              {head}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each why.fighters as each (each)}
          <tr>
            <th scope="row">{each.count > 1 ? `${each.count} × ` : ''}{each.name}</th>
            {@render bar(each.dealt, 'accent')}
            {@render bar(each.taken, 'bad')}
            <td>{each.fells.toFixed(1)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Card>
{:else if run.busy}
  <p class="muted" role="status">Playing it without each foe and each action…</p>
{/if}

<style>
  table {
    border-collapse: collapse;
    text-align: left;
  }

  tr {
    border-bottom: 1px solid var(--line);
  }

  th,
  td {
    padding: 6px var(--space-2) 6px 0;
  }

  tbody th {
    font-weight: normal;
    overflow-wrap: anywhere;
  }

  td {
    width: 22%;
    white-space: nowrap;
    font-variant-numeric: tabular-nums;
  }

  .sure {
    font-weight: bold;
  }

  .bar {
    background: linear-gradient(var(--colour), var(--colour)) 0 100% / var(--share) 3px no-repeat
      content-box;
  }
</style>
