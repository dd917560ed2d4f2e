<script lang="ts">
  import Armchair from '@lucide/svelte/icons/armchair';
  import type { Seat } from '../../api/types';
  import { useTable } from '../../table/table';
  import { Button, EmptyState, listed } from '../../ui';
  import ImportHeroes from '../new-hero/ImportHeroes.svelte';
  import NewHero from '../new-hero/NewHero.svelte';
  import SeatRow from './SeatRow.svelte';

  let { onmove }: { onmove: (seat: Seat) => void } = $props();

  const table = useTable();
  const spare = $derived(table.creatures.filter(({ id, hero }) => hero && !table.playerOf(id)));
  const anyoneSeated = $derived(table.view.seats.some(({ heroes }) => heroes.length));

  function leaveOut() {
    const creatures = spare.map(({ id }) => id).join(',');
    void table.commands.run({ verb: 'each', creatures, command: 'bench' });
  }
</script>

<section class="stack" aria-label="Seats">
  <h3 class="eyebrow">At the table</h3>
  <ul class="stack">
    {#each table.view.seats as seat (seat.id)}<SeatRow {seat} onmove={() => onmove(seat)} />{/each}
  </ul>
  {#if table.view.seats.length === 1}
    <EmptyState
      icon={Armchair}
      title="The chairs are empty"
      text="Players appear here as they join. You play any hero that nobody takes."
    />
  {/if}
  {#if spare.length && anyoneSeated}
    <div class="row">
      <p class="grow small muted">Nobody has taken {listed(spare.map(({ name }) => name))}.</p>
      <Button onclick={leaveOut}>Leave them out</Button>
    </div>
  {/if}
  {#each table.view.benched.filter(({ hero }) => hero) as { id, name, condition } (id)}
    <div class="row">
      <p class="grow small muted">{name} is {condition === 'dead' ? 'dead' : 'on the bench'}.</p>
      <Button
        aria-label="Bring back {name}"
        onclick={() => table.commands.run({ verb: 'unbench', name: id })}
      >
        Bring back
      </Button>
    </div>
  {/each}
  <div class="stack">
    <NewHero label="Make a hero" />
    <ImportHeroes />
  </div>
</section>
