<!-- @component A prepared scene's odds for tonight's party, at a glance. -->
<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import type { Outline } from '../../api/types';
  import { useTable } from '../../table/table';
  import { Button } from '../../ui';
  import type { Setting } from '../scene-change/setting';
  import GroupChoice from './GroupChoice.svelte';
  import { useRun } from './run.svelte';
  import { sleepingGroups } from './scenes';
  import Warnings from './Warnings.svelte';
  import WinBar from './WinBar.svelte';
  import { mostAtRisk, verdict, winRate } from './words';

  let { scene, setting }: { scene: Outline; setting: Setting } = $props();

  const table = useTable();
  let chosen = $state('');
  const group = $derived(sleepingGroups(table, scene).includes(chosen) ? chosen : undefined);
  const run = useRun(table, () => ({ scene: scene.id, setting, group, fights: 200 }));
  const report = $derived(run.view?.report);

  function study() {
    table.navigation.labScene = scene.id;
    table.navigation.labQuestion = '';
    table.navigation.show('Lab');
  }
</script>

<section class="row wrap" aria-label="If it comes to a fight">
  <div class="grow stack">
    <h3 class="eyebrow">If it comes to a fight</h3>
    {#if report}
      <p>
        <b>{verdict(report.win)}</b>
        <span class="small muted">The party wins {winRate(report)} · {mostAtRisk(report)}</span>
      </p>
    {:else}<p class="small muted">{run.fault || 'Playing it out…'}</p>{/if}
    {#if !run.fault}<WinBar win={report?.win ?? 0} margin={report?.margin ?? 0} />{/if}
    <Warnings warnings={report?.warnings} />
  </div>
  <GroupChoice {scene} bind:group={chosen} />
  <Button icon={FlaskConical} onclick={study}>Open in the lab</Button>
</section>

<style>
  section {
    align-items: end;
    gap: var(--space-2) var(--space-4);
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--surface);
  }

  div {
    --gap: var(--space-1);
    flex-basis: 240px;
  }
</style>
