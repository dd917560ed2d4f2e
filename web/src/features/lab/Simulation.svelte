<!-- @component One fight in the lab: a prepared scene or, with none, the table as it stands. -->
<script lang="ts">
  import type { Outline } from '../../api/types';
  import { useTable } from '../../table/table';
  import { useDraft } from '../../table/useDraft.svelte';
  import { Button, Segmented } from '../../ui';
  import { settingOf } from '../scene-change/setting';
  import SettingChoice from '../scene-change/SettingChoice.svelte';
  import Assumptions from './Assumptions.svelte';
  import { otherParty } from './party';
  import PartyChoice from './PartyChoice.svelte';
  import Balancing from './proposals/Balancing.svelte';
  import { useRun } from './run.svelte';
  import { sleepingGroups } from './scenes';
  import SimulationReport from './SimulationReport.svelte';
  import { chosenTactics } from './tactics';
  import TacticsChoice from './TacticsChoice.svelte';

  let { scene }: { scene?: Outline } = $props();

  const table = useTable();
  const SIZES = [1000, 10_000, 100_000].map((value) => ({
    value,
    label: value.toLocaleString('en'),
  }));

  const { draft } = useDraft('study', { fights: 1000 });
  const setting = $derived(scene && settingOf(table, scene));
  const groups = $derived(sleepingGroups(table, scene));
  let chosen = $state('');
  const group = $derived(groups.includes(chosen) ? chosen : undefined);
  const party = $derived(otherParty(table, scene));
  const partyKey = $derived(JSON.stringify(party));
  const tactics = $derived(chosenTactics(table));
  const request = $derived({
    scene: scene?.id,
    setting,
    group,
    party,
    tactics,
    fights: draft.fights,
  });
  const run = useRun(table, () => request);

  // The figures of one setting must never stand under the other's name.
  $effect(() => {
    void [setting, group, partyKey, tactics];
    return () => run.clear();
  });
</script>

{#if scene}<SettingChoice {scene} />{/if}
<PartyChoice {scene} />
<div class="row wrap settings">
  {#if groups.length}
    <label class="stack">
      <span class="eyebrow">Against</span>
      <select class="control" bind:value={chosen}>
        <option value="">Those who are awake</option>
        {#each groups as name (name)}<option>{name}</option>{/each}
      </select>
    </label>
  {/if}
  <TacticsChoice />
  <Segmented label="Fights" items={SIZES} bind:value={draft.fights} />
  <Button onclick={() => (run.busy ? run.stop() : run.start(request))}>
    {run.busy ? 'Stop' : 'Run again'}
  </Button>
</div>
{#if run.fault}
  <p role="alert">{run.fault}</p>
{:else if run.view?.report}
  <SimulationReport run={run.view.id} report={run.view.report} />
{:else if run.busy}
  <p class="muted" role="status">Playing the first fights…</p>
{/if}
{#if scene}
  <!-- What it proposes holds the scene's name and content as they were when it searched. -->
  {#key scene.name + table.view.content + partyKey + tactics + group}
    <Balancing {scene} {group} {party} {tactics} onstart={() => run.stop()} />
  {/key}
{/if}
{#if run.view?.report}<Assumptions lines={run.view.report.assumptions} />{/if}

<style>
  .settings {
    align-items: end;
    gap: var(--space-2) var(--space-4);
  }

  label {
    --gap: var(--space-1);
  }
</style>
