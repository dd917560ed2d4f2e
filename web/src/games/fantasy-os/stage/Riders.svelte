<!-- @component The extra choices of the action being aimed, besides its target. The server lists them. -->
<script lang="ts">
  import type { Action } from '../../../api/types';
  import { Button, Stepper } from '../../../ui';
  import { useTable } from '../table';

  const TICKS = [
    ['flanking', true, 'Flanking'],
    ['cover', 'half', 'Half Cover'],
    ['cover', 'full', 'Full Cover'],
    ['cover', 'none', 'No cover'],
    ['extended', true, 'Extended range'],
    ['gently', true, 'Gently'],
  ] as const;

  let { action }: { action: Action } = $props();
  const table = useTable();
  const { selection, nextRoll } = table;
  const ticks = $derived(
    TICKS.filter(
      ([rider, value]) => action.riders.includes(rider) && (value !== 'none' || table.view.board),
    ),
  );
  const most = $derived(selection.actor?.detail === 'sheet' ? selection.actor.spendable_mana : 0);
  const least = $derived(action.least.mana ?? 0);

  const put = (rider: string, value: unknown) =>
    (nextRoll.riders = { ...nextRoll.riders, [rider]: value });
</script>

{#if action.group === 'cast'}<p class="small muted">{action.detail}</p>{/if}
{#if ticks.length || action.riders.includes('mana')}
  <div class="row riders" role="group" aria-label="How" data-repeats>
    {#if action.riders.includes('mana') && most > least}
      <Stepper
        label="Mana"
        min={least}
        max={most}
        bind:value={() => Number(nextRoll.riders.mana ?? least), (mana) => put('mana', mana)}
      />
    {/if}
    {#each ticks as [rider, value, label] (label)}
      {const on = $derived(nextRoll.riders[rider] === value)}
      <Button aria-pressed={on} onclick={() => put(rider, on ? undefined : value)}>{label}</Button>
    {/each}
  </div>
{/if}

<style>
  .riders {
    flex: none;
    flex-wrap: wrap;
    gap: var(--space-1);
    white-space: nowrap;
  }
  .riders > :global(*) {
    display: flex;
    flex: none;
    flex-direction: row;
    align-items: center;
  }
</style>
