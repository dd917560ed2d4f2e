<!-- @component During a fight, for the GM alone: how it is likely to end, and the bot's button. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Rabbit from '@lucide/svelte/icons/rabbit';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Users from '@lucide/svelte/icons/users';
  import { useTable } from '../../table/table';
  import { Dialog, IconButton, Popover } from '../../ui';
  import Aftermath from '../improvise/Aftermath.svelte';
  import { useRun } from './run.svelte';
  import Warnings from './Warnings.svelte';
  import WhatIf from './WhatIf.svelte';
  import WinBar from './WinBar.svelte';
  import { mostAtRisk, winRate } from './words';

  const table = useTable();
  const fighters = $derived(
    table.creatures.filter(({ condition, asleep }) => condition === 'up' && !asleep),
  );
  const sides = $derived(new Set(fighters.map(({ side }) => side)));
  const run = useRun(table, () => (sides.size > 1 ? { fights: 300 } : null));
  const report = $derived(run.view?.report);

  const down = $derived(
    table.creatures.filter(({ condition }) => condition !== 'up').map(({ name }) => name),
  );
  const acting = $derived(
    [table.selection.actor ?? [], ...table.creatures]
      .flat()
      .find((each) => table.game.isToAct(each, table.view) && !table.playerOf(each.id)),
  );
  let routing = $state(false);
  let supposing = $state(false);
</script>

<section class="row" aria-label="Forecast" aria-busy={run.busy}>
  <div class="grow stack">
    <p class="small">
      {#if report}
        <b>Party wins {winRate(report)}</b><br />
        {#if report.warnings.length}
          <Popover label="Warnings">
            {#snippet trigger(props)}
              <button {...props} class="doubt"><TriangleAlert size={14} /> This may mislead</button>
            {/snippet}
            <Warnings warnings={report.warnings} />
          </Popover>
        {:else}<span class="muted">{mostAtRisk(report, down)}</span>{/if}
      {:else}
        <span class="muted">
          {run.fault || (sides.size > 1 ? 'Forecasting…' : 'It is decided.')}
        </span>
      {/if}
    </p>
    {#if report}<WinBar {...report} />{/if}
  </div>
  <IconButton
    icon={Users}
    label="What if reinforcements arrive?"
    onclick={() => (supposing = true)}
  />
  <Popover bind:open={routing} label="The foes give up">
    {#snippet trigger(props)}<IconButton
        {...props}
        icon={Rabbit}
        label="The foes flee or yield"
      />{/snippet}
    <Aftermath done={() => (routing = false)} />
  </Popover>
  <IconButton
    icon={Bot}
    label="Let the bot play this turn"
    disabled={!acting}
    onclick={() => table.commands.run({ verb: 'auto', who: acting?.id })}
  />
</section>

{#if supposing}
  <Dialog title="What if reinforcements arrive?" onclose={() => (supposing = false)}>
    <WhatIf now={report} done={() => (supposing = false)} />
  </Dialog>
{/if}

<style>
  section {
    flex: none;
    gap: 0;
    min-height: 54px;
    padding: 2px var(--space-1) 2px var(--space-3);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }

  p {
    line-height: 1.2;
  }

  .doubt {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    margin-block: -10px;
    padding-block: 10px;
    color: var(--warn);
    text-decoration: underline dotted;
  }

  div {
    --gap: var(--space-1);
    padding-right: var(--space-2);
  }
</style>
