<!-- @component A fight beside another scene, or beside itself with some values changed. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { onDestroy } from 'svelte';
  import type { Outline, Schema } from '../../../api/types';
  import { useTable } from '../../../table/table';
  import { useDraft } from '../../../table/useDraft.svelte';
  import { Button, Card, Field, Select } from '../../../ui';
  import SettingChoice from '../../scene-change/SettingChoice.svelte';
  import { Run } from '../run.svelte';
  import { scenesWithFoes } from '../scenes';
  import { chosenTactics } from '../tactics';
  import Warnings from '../Warnings.svelte';
  import WinBar from '../WinBar.svelte';
  import { winRate } from '../words';
  import { whichFight } from './fight';
  import GroupChoice from '../GroupChoice.svelte';
  import Line from './Line.svelte';
  import { VariableMenu, type Variable } from './variables.svelte';
  import Settings from './Settings.svelte';
  import VariablePicker from './VariablePicker.svelte';
  import { differenceInWords, progress } from './words';

  type Change = [name: string, value: string];

  let { scene }: { scene?: Outline } = $props();

  const table = useTable();
  const { draft } = useDraft(() => `comparison/${scene?.id ?? ''}`, {
    other: '',
    group: '',
    otherGroup: '',
    changes: [] as Change[],
    fights: 1000,
  });
  const others = $derived(scenesWithFoes(table)?.filter(({ id }) => id !== scene?.id) ?? []);
  const other = $derived(others.find(({ id }) => id === draft.other));
  const rivals = $derived([
    { value: '', label: 'The same fight, changed' },
    ...others.map(({ id, name }) => ({ value: id, label: name })),
  ]);
  const fight = $derived(whichFight(table, scene, draft.group));
  const against = $derived(other ? whichFight(table, other, draft.otherGroup) : fight);
  const menu = new VariableMenu(table, () => against);
  const changes = $derived.by(() => {
    const kept = draft.changes.filter(([name]) => menu.find(name));
    return kept.length || other ? kept : oneMore([]);
  });

  const run = new Run<Schema<'ComparisonRequest'>>(table, 'runs/comparison');
  let played = $state.raw({ names: [''], stamp: '' });
  const stamp = $derived(table.view.stamp + table.view.scenes + JSON.stringify(fight));
  const found = $derived(run.view?.sweep);
  onDestroy(() => run.stop());

  function nextTo({ name, suggested, now }: Variable): Change {
    return [name, suggested[suggested.indexOf(now) + 1] ?? suggested[0] ?? now];
  }

  function oneMore(those: Change[]): Change[] {
    const next = menu.firstBut(those.map(([name]) => name));
    return next ? [...those, nextTo(next)] : those;
  }

  function put(place: number, change: Change) {
    draft.changes = changes.map((each, n) => (n === place ? change : each));
  }

  function play() {
    const name = scene?.name ?? 'The table as it stands';
    const changed = changes.map(([name, value]) => `${menu.find(name)?.label} → ${value}`);
    const that = [other?.name ?? [], changed].flat().join(' · ');
    played = { names: [name, that], stamp };
    run.clear();
    void run.start({
      fight,
      against,
      changes,
      tactics: chosenTactics(table),
      fights: draft.fights,
    });
  }
</script>

{#if scene}<SettingChoice {scene} />{/if}
<Line label="The two fights">
  <GroupChoice {scene} bind:group={draft.group} />
  <Select
    label="Compare it with"
    items={rivals}
    bind:value={() => other?.id ?? '', (chosen) => (draft.other = chosen)}
  />
  {#if other}<GroupChoice scene={other} bind:group={draft.otherGroup} />{/if}
</Line>
{#each changes as [name, value], place (place)}
  {const variable = $derived(menu.find(name)?.variable)}
  {const label = $derived(`Becomes (now ${variable?.now})`)}
  {const set = (value: string) => put(place, [name, value])}
  <Line
    label="Change {place + 1}"
    onremove={(other ?? changes[1]) &&
      (() => (draft.changes = changes.filter((_, n) => n !== place)))}
  >
    <VariablePicker {menu} {name} onpick={(picked) => put(place, nextTo(picked))} />
    {#if variable?.choices.length}
      <Select {label} items={variable.choices} bind:value={() => value, set} />
    {:else}
      <Field {label} bind:value={() => value, set} />
    {/if}
  </Line>
{/each}
{#if menu.subjects.length}
  <Settings bind:fights={draft.fights}>
    <Button icon={Plus} onclick={() => (draft.changes = oneMore(changes))}>Add a change</Button>
    <Button variant="primary" onclick={() => (run.busy ? run.stop() : play())}>
      {run.busy ? 'Stop' : 'Play both'}
    </Button>
  </Settings>
{/if}
{#if menu.fault || run.fault}
  <p role="alert">{menu.fault || run.fault}</p>
{:else if found}
  {#if found.rows[1]?.fights}<h3>{differenceInWords(found.rows[1])}</h3>{/if}
  <div class="sides">
    {#each found.rows as row, side (side)}
      <Card title={side ? 'That' : 'This'}>
        <p>{played.names[side]}</p>
        {#if row.fights}
          <b>The party wins {winRate(row)}</b>
          <WinBar win={row.win} margin={row.margin} thick />
          <p class="small muted">
            It takes {row.mean_rounds.toFixed(1)} rounds, and {row.mean_falls.toFixed(1)} heroes fall.
          </p>
        {/if}
      </Card>
    {/each}
  </div>
  <Warnings warnings={found.warnings} />
  <p class="small muted" role="status">
    {progress(found)}
    {#if played.stamp !== stamp}The fight has changed since. Play both again.{/if}
  </p>
{:else if run.busy}
  <p class="muted" role="status">Playing the first fights…</p>
{/if}

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    gap: var(--space-3);
  }
</style>
