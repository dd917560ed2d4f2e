<script lang="ts">
  import Armchair from '@lucide/svelte/icons/armchair';
  import { EmptyState, listed, Toggle, Token } from '../../ui';
  import NewHero from '../builder/NewHero.svelte';
  import { useTable } from '../table.svelte';

  const table = useTable();
  const heroNames = (ids: string[]) => listed(ids.map((id) => table.creature(id)?.name ?? ''));
</script>

<section class="stack" aria-label="Seats">
  <h3 class="eyebrow">At the table</h3>
  <ul class="stack">
    {#each table.view.seats as seat (seat.id)}
      <li class="row">
        <Token name={seat.name} size={40} tone={seat.role === 'gm' ? 'gold' : 'tide'} />
        <p class="grow">
          <span class="display">{seat.name}</span><br />
          <span class="small muted">
            {seat.doing ||
              (seat.role === 'gm' ? 'Runs the game' : heroNames(seat.heroes) || 'Choosing a hero')}
          </span>
        </p>
        <div class="small" role="group" aria-label={seat.name}>
          <Toggle
            label="Real dice"
            bind:checked={
              () => seat.real_dice,
              (on) => table.run({ verb: 'real-dice', seat: seat.id, off: !on })
            }
          />
        </div>
      </li>
    {/each}
  </ul>
  {#if table.view.seats.length === 1}
    <EmptyState
      icon={Armchair}
      title="The chairs are empty"
      text="Players appear here as they join. You play any hero that nobody takes."
    />
  {/if}
  <NewHero label="Make a hero" />
</section>

<style>
  li {
    gap: var(--space-3);
  }
  p {
    line-height: 1.25;
  }
</style>
