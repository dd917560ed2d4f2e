<!-- @component One fight in the lab: a prepared scene or, with none, the table as it stands. -->
<script lang="ts">
  import type { Outline } from '../../api/types';
  import { useTable } from '../../table/table';
  import { useDraft } from '../../table/useDraft.svelte';
  import { Segmented } from '../../ui';
  import { settingOf } from '../scene-change/setting';
  import Assumptions from './Assumptions.svelte';
  import GroupChoice from './GroupChoice.svelte';
  import { otherParty } from './party';
  import Balancing from './proposals/Balancing.svelte';
  import { useRun } from './run.svelte';
  import RunSettings from './RunSettings.svelte';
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
  let chosen = $state('');
  const group = $derived(sleepingGroups(table, scene).includes(chosen) ? chosen : undefined);
  const party = $derived(otherParty(table, scene));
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
</script>

<RunSettings {scene} {run} {request}>
  <GroupChoice {scene} bind:group={chosen} />
  <TacticsChoice />
  <Segmented label="Fights" items={SIZES} bind:value={draft.fights} />
</RunSettings>
{#if run.fault}
  <p role="alert">{run.fault}</p>
{:else if run.view?.report}
  <SimulationReport run={run.view.id} report={run.view.report} />
{:else if run.busy}
  <p class="muted" role="status">Playing the first fights…</p>
{/if}
{#if scene}
  <!-- What it proposes holds the scene's name and content as they were when it searched. -->
  {#key JSON.stringify([scene.name, table.view.content, party, tactics, group])}
    <Balancing {scene} {group} {party} {tactics} onstart={() => run.stop()} />
  {/key}
{/if}
{#if run.view?.report}<Assumptions lines={run.view.report.assumptions} />{/if}
