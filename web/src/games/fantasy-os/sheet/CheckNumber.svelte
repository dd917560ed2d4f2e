<!-- @component Rolls a check against one of the usual numbers, or any other. -->
<script lang="ts">
  import type { Action, Command } from '../../../api/types';
  import { RollOptions } from '../../../table';
  import { Button, Stepper } from '../../../ui';
  import { useTable } from '../table';

  let { check, onrolled }: { check: Action; onrolled: () => void } = $props();
  const { hand } = useTable();
  const first = $derived(check.choices[0]);
  let number = $state(12);

  async function roll(command: Command) {
    if (await hand.send(command, true)) onrolled();
  }
</script>

<RollOptions spelled />
{#if first?.notes.length}<p class="small muted">Rolled with {first.notes.join(', ')}.</p>{/if}
<h3 class="eyebrow">Tap the number to reach</h3>
<div class="row">
  {#each check.choices as { label, command } (label)}
    <Button block aria-label={label} onclick={() => roll(command)}>{command.number}</Button>
  {/each}
</div>
<div class="row other">
  <Stepper label="Or another" bind:value={number} />
  <Button variant="primary" onclick={() => roll({ ...first?.command, number })}>
    Roll against {number}
  </Button>
</div>

<style>
  .other {
    align-items: end;
    justify-content: space-between;
  }
</style>
