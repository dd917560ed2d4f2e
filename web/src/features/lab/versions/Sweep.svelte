<!-- @component Plays a fight with a range of values: a curve for one thing, a heat map for two. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Plus from '@lucide/svelte/icons/plus';
  import { onDestroy } from 'svelte';
  import type { Outline, Schema } from '../../../api/types';
  import { saveFile } from '../../../browser/saving';
  import { useTable } from '../../../table/table';
  import { useDraft } from '../../../table/useDraft.svelte';
  import { Button, Field, toasts } from '../../../ui';
  import SettingChoice from '../../scene-change/SettingChoice.svelte';
  import { Run } from '../run.svelte';
  import { chosenTactics } from '../tactics';
  import Warnings from '../Warnings.svelte';
  import Curve from './Curve.svelte';
  import { whichFight } from './fight';
  import GroupChoice from '../GroupChoice.svelte';
  import HeatMap from './HeatMap.svelte';
  import Line from './Line.svelte';
  import { VariableMenu, type Variable } from './variables.svelte';
  import Settings from './Settings.svelte';
  import VariablePicker from './VariablePicker.svelte';
  import { progress, type Axis } from './words';

  /** Choices are ticked, and numbers or dice are typed. */
  interface Varied {
    name: string;
    values: string[] | string;
  }

  let { scene }: { scene?: Outline } = $props();

  const table = useTable();
  const { draft } = useDraft(() => `sweep/${scene?.id ?? ''}`, {
    varied: [] as Varied[],
    group: '',
    fights: 200,
  });
  const fight = $derived(whichFight(table, scene, draft.group));
  const menu = new VariableMenu(table, () => fight);
  const varied = $derived.by(() => {
    const kept = draft.varied.filter(({ name }) => menu.find(name));
    return kept.length ? kept : oneMore([]);
  });

  const run = new Run<Schema<'SweepRequest'>>(table, 'runs/sweep');
  let played = $state.raw<{ axes: Axis[]; stamp: string }>({ axes: [], stamp: '' });
  const stamp = $derived(table.view.stamp + table.view.scenes + JSON.stringify(fight));
  const found = $derived(run.view?.sweep);
  const [across, down] = $derived(played.axes);
  onDestroy(() => run.stop());

  function around({ name, suggested, choices }: Variable): Varied {
    return { name, values: choices.length ? suggested : suggested.join(', ') };
  }

  function oneMore(those: Varied[]): Varied[] {
    const next = menu.firstBut(those.map(({ name }) => name));
    return next ? [...those, around(next)] : those;
  }

  function put(place: number, one: Varied) {
    draft.varied = varied.map((each, n) => (n === place ? one : each));
  }

  function play() {
    const axes = varied.flatMap(({ name }) => menu.find(name) ?? []);
    played = { axes: axes.map(({ variable, label }) => ({ ...variable, label })), stamp };
    const vary = varied.map(({ name, values }): [string, Varied['values']] => [name, values]);
    run.clear();
    void run.start({ fight, vary, tactics: chosenTactics(table), fights: draft.fights });
  }

  function download() {
    table.api
      .getBlob(`runs/${run.view?.id}/csv`)
      .then((file) => saveFile(file, `${scene?.name ?? table.view.name}.csv`), toasts.showError);
  }
</script>

{#if scene}<SettingChoice {scene} />{/if}
<GroupChoice {scene} bind:group={draft.group} />
{#each varied as { name, values }, place (place)}
  {const variable = $derived(menu.find(name)?.variable)}
  <Line
    label={place ? 'The second thing to vary' : 'What to vary'}
    onremove={varied[1] && (() => (draft.varied = varied.filter((_, n) => n !== place)))}
  >
    <VariablePicker {menu} {name} onpick={(picked) => put(place, around(picked))} />
    {#if typeof values === 'string'}
      <Field
        label="Try (now {variable?.now})"
        bind:value={() => values, (values) => put(place, { name, values })}
      />
    {:else}
      <fieldset class="row wrap">
        <legend class="eyebrow">Try (now {variable?.now})</legend>
        {#each variable?.choices ?? [] as { value, label } (value)}
          {const others = $derived(values.filter((each) => each !== value))}
          <label class="row small">
            <input
              type="checkbox"
              bind:checked={
                () => values.includes(value),
                (on) => put(place, { name, values: on ? [...others, value] : others })
              }
            />{label}
          </label>
        {/each}
      </fieldset>
    {/if}
  </Line>
{/each}
{#if varied.length}
  <Settings bind:fights={draft.fights}>
    {#if !varied[1]}
      <Button icon={Plus} onclick={() => (draft.varied = oneMore(varied))}>Vary another</Button>
    {/if}
    <Button variant="primary" onclick={() => (run.busy ? run.stop() : play())}>
      {run.busy ? 'Stop' : 'Play them all'}
    </Button>
  </Settings>
{/if}
{#if menu.fault || run.fault}
  <p role="alert">{menu.fault || run.fault}</p>
{:else if found && across}
  {#if down}
    <HeatMap rows={found.rows} {across} {down} />
  {:else}
    <Curve rows={found.rows} axis={across} />
  {/if}
  <Warnings warnings={found.warnings} />
  <div class="row wrap">
    <p class="grow small muted" role="status">
      {progress(found)}
      {#if played.stamp !== stamp}The fight has changed since. Play them again.{/if}
    </p>
    <Button icon={Download} onclick={download}>Save as CSV</Button>
  </div>
{:else if run.busy}
  <p class="muted" role="status">Playing the first fights…</p>
{/if}

<style>
  fieldset {
    grid-column: 1 / -1;
    gap: 0 var(--space-4);
    margin: 0;
    padding: 0;
    border: 0;
  }

  label {
    min-height: var(--target);
  }
</style>
