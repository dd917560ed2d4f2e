<!-- @component For the GM, on a foe's turn: the bot's plan, each attack in one tap, and playing them all. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Pause from '@lucide/svelte/icons/pause';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { useTable } from '../../table/table';
  import { Button, IconButton, wide } from '../../ui';
  import ActionButton from '../actions/ActionButton.svelte';
  import { approachInWords, sketches, sketchOf } from '../actions/approaches';
  import type { Pace } from './pace.svelte';

  let { pace }: { pace: Pace } = $props();
  const table = useTable();
  const { picker } = table;
  const { foe, plan, playing } = $derived(pace);
  const attacks = $derived(foe?.id === table.selection.actor?.id ? pace.attacks : []);

  const intent = $derived.by(() => {
    if (!plan) return 'Thinking…';
    const briefly = (text: string) => text.replace(`${foe?.name} `, '');
    const deeds = plan.steps.map(({ text }) => briefly(text));
    if (plan.goes_on) deeds.push('goes on as the dice fall');
    // The warning leads, since a phone has room for one line.
    return [...plan.traps.map(briefly), deeds.join(', then ') || 'ends the turn'].join(' · ');
  });
</script>

{#if foe || playing}
  <section class={{ wide: wide.current }} aria-label="The foes’ turn">
    <div class="row head">
      <Button
        variant={playing ? 'plain' : 'primary'}
        icon={playing ? Pause : FastForward}
        title="The bot plays each foe, up to the next hero’s turn"
        onclick={() => pace.playOrStop()}
      >
        {playing ? 'Stop' : 'Play the foes'}
      </Button>
      <b class="grow small">{foe?.name}</b>
      {#if wide.current}
        <IconButton icon={Keyboard} label="Shortcuts" onclick={() => pace.listShortcuts(true)} />
      {/if}
    </div>
    {#if !playing && !table.view.questions.length}
      <div class={['plan', { trapped: plan?.traps.length }]}>
        <ActionButton
          label="Accept the bot’s plan"
          detail={intent}
          icon={plan?.traps.length ? TriangleAlert : Bot}
          blocked={!plan}
          onclick={() => pace.acceptPlan()}
          {@attach sketches(picker, {
            squares: plan?.steps.flatMap(({ to }) => to ?? []),
            targets: plan?.steps.flatMap(({ target }) => target ?? []) ?? [],
          })}
        />
      </div>
      {#if attacks.length && !picker.aiming}
        <div class="targets" role="group" aria-label="In one tap">
          {#each attacks as attack (attack.choice.creature)}
            {const { action, choice } = $derived(attack)}
            {const approach = $derived(picker.approachTo(choice))}
            <ActionButton
              label="Hit {choice.label}"
              detail={approach
                ? approachInWords(approach)
                : [action.cost || [], choice.notes].flat().join(' · ')}
              onclick={() => picker.attack(attack)}
              {@attach sketches(picker, sketchOf(choice))}
            />
          {/each}
        </div>
      {/if}
    {/if}
  </section>
{/if}

<style>
  section {
    display: flex;
    flex: none;
    gap: 6px;
    padding: 6px var(--space-2);
    overflow-x: auto;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  section :global(button) {
    min-height: var(--target);
    padding-block: 2px;
  }
  b {
    max-height: 2.2em;
    overflow: hidden;
    overflow-wrap: normal;
    text-overflow: ellipsis;
    line-height: 1.1;
  }
  .plan,
  .targets {
    display: grid;
    flex: none;
    gap: 6px;
  }
  .trapped {
    --accent: var(--warn);
    --line: var(--warn);
    --muted: var(--warn);
  }
  /* Its height is fixed, so that the stage under it holds still while a question is open. */
  section:not(.wide) {
    --detail-lines: 1;
    height: var(--strip);
    padding-block: var(--space-1);
    overflow-y: hidden;
    b {
      display: none;
    }
    .head {
      flex: none;
    }
    .plan {
      min-width: 230px;
    }
    .targets {
      grid-auto-columns: 130px;
      grid-auto-flow: column;
    }
  }
  .wide {
    --detail-lines: 4;
    flex-direction: column;
    max-height: 42dvh;
    overflow-y: auto;
  }
  .wide .targets {
    grid-template-columns: 1fr 1fr;
  }
</style>
