<!-- @component Rolls a check against one of the usual numbers, or any other. -->
<script lang="ts">
  import { fieldOf, withFields } from '../../../api/commands';
  import { RepeatGuard } from '../../../api/repeats';
  import type { Action } from '../../../api/types';
  import { Button, Stepper } from '../../../ui';
  import { useDraft, RollOptions } from '../../shared';
  import { useTable, type Command } from '../table';

  interface Props {
    check: Action;
    /** What its draft is kept under. */
    name: string;
    /** The commands to send in place of the one that was chosen. */
    vary?: (command: Command) => Command[];
    onrolled: () => void;
  }

  let { check, name, vary = (command) => [command], onrolled }: Props = $props();
  const { picker, nextRoll } = useTable();
  const first = $derived(check.choices[0]);
  const { draft, discard } = useDraft(() => name, { number: 12 });
  const { number } = $derived(draft);

  const repeats = new RepeatGuard();

  function roll(command: Command) {
    const commands = vary(command);
    void repeats.once(commands, () => rollAll(commands));
  }

  async function rollAll(commands: Command[]) {
    const { mode, secret } = nextRoll;
    for (const each of commands) {
      Object.assign(nextRoll, { mode, secret });
      if (!(await picker.send(each, true))) return;
    }
    discard();
    onrolled();
  }
</script>

<RollOptions {name} labelled />
{#if first?.notes.length}<p class="small muted">Rolled with {first.notes.join(', ')}.</p>{/if}
<h3 class="eyebrow">Tap the number to reach</h3>
<div class="row">
  {#each check.choices as { label, command } (label)}
    <Button block aria-label={label} onclick={() => roll(command)}>
      {fieldOf(command, 'number')}
    </Button>
  {/each}
</div>
<div class="row other">
  <Stepper label="Or another" eager bind:value={draft.number} />
  <Button variant="primary" onclick={() => first && roll(withFields(first.command, { number }))}>
    Roll against {number}
  </Button>
</div>

<style>
  .other {
    align-items: end;
    justify-content: space-between;
  }
</style>
