<!-- @component For the shared display: the guild, and the three Glory Points, each on its side. -->
<script lang="ts">
  import { useTable } from './table';

  const table = useTable();
  const guild = $derived(table.view.guild);
  const purses = $derived([
    { side: 'Players', coins: guild.glory_players },
    { side: 'GM', coins: guild.glory_gm },
  ]);
</script>

<section class="row" aria-label="The guild">
  <p class="grow">
    <span class="display">{guild.name || 'The guild'}</span><br />
    <span class="small muted">Reputation {guild.reputation}</span>
  </p>
  {#each purses as { side, coins } (side)}
    <p class="purse" role="img" aria-label="{side}: {coins} Glory">
      <span class="coins">
        {#each { length: coins }, n (n)}<i></i>{/each}
      </span>
      <span class="small muted">{side}</span>
    </p>
  {/each}
</section>

<style>
  section {
    gap: 1.2rem;
  }

  .purse {
    text-align: center;
  }

  .coins {
    display: flex;
    justify-content: center;
    gap: 0.2rem;
    height: 1.4rem;
  }

  i {
    aspect-ratio: 1;
    border: 0.15rem solid color-mix(in srgb, var(--coin) 60%, black);
    border-radius: 50%;
    background: var(--coin);
  }
</style>
