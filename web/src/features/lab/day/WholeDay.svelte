<!-- @component A day that begins at a scene: the GM lines up fights and rests, and sees how it goes. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { DayRequest, Outline } from '../../../api/types';
  import { useTable } from '../../../table/table';
  import { useDraft } from '../../../table/useDraft.svelte';
  import { Button, Card, IconButton, Segmented } from '../../../ui';
  import { settingOf } from '../../scene-change/setting';
  import Assumptions from '../Assumptions.svelte';
  import { otherParty } from '../party';
  import { useRun } from '../run.svelte';
  import RunSettings from '../RunSettings.svelte';
  import { scenesWithFoes } from '../scenes';
  import { chosenTactics } from '../tactics';
  import TacticsChoice from '../TacticsChoice.svelte';
  import DaySummary from './DaySummary.svelte';
  import { fightsIn, likelyFightsIn, type Rest } from './fights';
  import StageFigures from './StageFigures.svelte';

  let { scene }: { scene?: Outline } = $props();

  const table = useTable();
  const MOST_FIGHTS = 24;
  const RESTS: { value: Rest; label: string }[] = [
    { value: 'none', label: 'No rest' },
    { value: 'short', label: 'Short rest' },
    { value: 'long', label: 'Long rest' },
  ];

  const prepared = $derived(scenesWithFoes(table) ?? []);
  const here = $derived(fightsIn(table, scene));
  const anywhere = $derived([
    ...(scene ? [] : here),
    ...prepared.flatMap((each) => fightsIn(table, each)),
  ]);
  /** What is offered next: the rest of this place, and then the scenes after it. */
  const ahead = $derived.by(() => {
    const at = prepared.findIndex((each) => (scene ? each.id === scene.id : each.in_play));
    return [scene, ...prepared.slice(at + 1)].flatMap((each) => likelyFightsIn(table, each));
  });

  const { draft } = useDraft(
    () => `day.${scene?.id ?? ''}`,
    () => ({ steps: ahead.slice(0, 2).map(({ key }) => ({ key, rest: 'none' as Rest })) }),
  );
  /** A fight whose scene or group has gone drops out, but a day always begins here. */
  const steps = $derived.by(() => {
    const [first, ...later] = draft.steps;
    const start = here.find(({ key }) => key === first?.key) ?? here[0];
    const kept = later.flatMap(({ key, rest }) =>
      anywhere.filter((each) => each.key === key).map((fight) => ({ ...fight, rest })),
    );
    return [{ ...start, rest: 'none' as Rest }, ...kept];
  });

  const request: DayRequest = $derived({
    scenes: steps.map(({ scene, group, rest }) => ({
      scene: scene?.id,
      setting: scene && settingOf(table, scene),
      group,
      rest,
    })),
    party: otherParty(table, scene),
    tactics: chosenTactics(table),
  });
  const run = useRun<DayRequest>(table, () => request, 'runs/day');
  const day = $derived(run.view?.day);

  function keep(changed: { key: string; rest: Rest }[]) {
    draft.steps = changed.map(({ key, rest }) => ({ key, rest }));
  }

  function change(place: number, to: { key?: string; rest?: Rest }) {
    keep(steps.map((each, index) => (index === place ? { ...each, ...to } : each)));
  }

  function add() {
    const unused = ahead.find(({ key }) => steps.every((each) => each.key !== key));
    const last = steps.at(-1);
    if (last) keep([...steps, { ...last, ...unused }]);
  }
</script>

<RunSettings {scene} {run} {request}><TacticsChoice /></RunSettings>
{#if run.fault}
  <p role="alert">{run.fault}</p>
{:else}
  <DaySummary {day} />
{/if}
<ol class="stack">
  {#each steps as step, place (place)}
    {const figures = $derived(day?.scenes[place])}
    <li class="stack">
      {#if place}
        <div class="rest">
          <Segmented
            label="The rest before fight {place + 1}"
            hideLabel
            items={RESTS}
            bind:value={() => step.rest, (rest) => change(place, { rest })}
          />
        </div>
      {/if}
      <Card>
        <div class="row">
          <b class="display">{place + 1}</b>
          {#if place || here.length > 1}
            <select
              class="control grow"
              aria-label="Fight {place + 1}"
              bind:value={() => step.key, (key) => change(place, { key })}
            >
              {#each place ? anywhere : here as { key, label } (key)}
                <option value={key}>{label}</option>
              {/each}
            </select>
          {:else}
            <span class="grow">{step.label}</span>
          {/if}
          {#if place}
            <IconButton
              icon={X}
              label="Take out fight {place + 1}"
              onclick={() => keep(steps.filter((_, index) => index !== place))}
            />
          {/if}
        </div>
        {#if figures}<StageFigures {figures} first={!place} />{/if}
      </Card>
    </li>
  {/each}
</ol>
<div class="row">
  <Button icon={Plus} disabled={steps.length >= MOST_FIGHTS} onclick={add}>Add a fight</Button>
</div>
{#if day}
  <Assumptions lines={[...day.assumptions, ...day.scenes.flatMap((each) => each.assumptions)]} />
{/if}

<style>
  ol,
  li {
    --gap: var(--space-2);
  }

  .rest {
    align-self: center;
    width: min(100%, 340px);
  }

  select {
    min-width: 0;
    text-overflow: ellipsis;
  }
</style>
