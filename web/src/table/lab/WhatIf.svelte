<script lang="ts">
  import type { Report } from '../../api/types';
  import { Button, Select, Stepper, titled } from '../../ui';
  import { useTable } from '../table.svelte';
  import { standingRun } from './run.svelte';
  import WinBar from './WinBar.svelte';
  import { mostAtRisk, winRate } from './words';

  let { now, done }: { now?: Report | null; done: () => void } = $props();

  const table = useTable();
  const names = $derived(table.content?.bestiary.map(({ name }) => name) ?? []);
  const likeliest = $derived(
    names.findLast((name) => table.creatures.some((c) => !c.hero && c.name.startsWith(name))),
  );

  let chosen = $state<string>();
  let count = $state(2);
  let side = $state('foes');
  const like = $derived(chosen ?? likeliest ?? names[0] ?? '');
  const command = $derived({ verb: 'add', like, count, side });

  const run = standingRun(table, () => (like ? { fights: 400, suppose: [command] } : null));
  const rows = $derived([
    { label: 'As it stands', report: now },
    { label: 'If they come', report: run.view?.report },
  ]);
</script>

<div class="stack">
  <Select
    label="Who?"
    items={names.map((value) => ({ value, label: value }))}
    bind:value={() => like, (name) => (chosen = name)}
  />
  <div class="row wrap how">
    <Stepper label="How many" min={1} max={40} bind:value={count} />
    <Select
      label="Side"
      items={['foes', 'party'].map((value) => ({ value, label: titled(value) }))}
      bind:value={side}
    />
  </div>
  {#each rows as { label, report } (label)}
    <section class="stack" aria-label={label}>
      <p>
        <span class="eyebrow">{label}</span>
        {#if report}
          <b>Party wins {winRate(report)}</b>
          <span class="small muted">· {mostAtRisk(report)}</span>
        {:else}<span class="small muted">{run.fault || 'Forecasting…'}</span>{/if}
      </p>
      <WinBar win={report?.win ?? 0} margin={report?.margin ?? 0} />
    </section>
  {/each}
  <Button variant="primary" onclick={async () => (await table.run(command)) && done()}>
    Bring them in
  </Button>
</div>

<style>
  .how {
    align-items: end;
    gap: var(--space-4);
  }

  section {
    --gap: var(--space-1);
  }

  .eyebrow {
    display: block;
  }
</style>
