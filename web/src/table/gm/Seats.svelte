<script lang="ts">
  import Armchair from '@lucide/svelte/icons/armchair';
  import { Button, EmptyState, listed, Toggle, Token } from '../../ui';
  import NewHero from '../builder/NewHero.svelte';
  import { useTable } from '../table.svelte';

  const table = useTable();
  const heroNames = (ids: string[]) => listed(ids.map((id) => table.creature(id)?.name ?? ''));

  const spare = $derived(
    table.creatures.filter(({ id, hero }) => hero && !table.playerOf(id)).map(({ id }) => id),
  );
  const anyoneSeated = $derived(table.view.seats.some(({ heroes }) => heroes.length));

  async function sendAway(heroes: string[]) {
    for (const who of heroes) await table.run({ verb: 'remove', who });
  }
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
  {#if spare.length && anyoneSeated}
    <div class="row">
      <p class="grow small muted">Nobody has taken {heroNames(spare)}.</p>
      <Button onclick={() => sendAway(spare)}>Leave them out</Button>
    </div>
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
