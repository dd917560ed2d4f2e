<!-- @component Shows a rest on the display, as each hero's bars filling up. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { View } from '../../api/types';
  import type { Pool } from '../../table/gameClient';
  import { useTable } from '../../table/table';
  import CreatureToken from '../../widgets/CreatureToken.svelte';
  import RisingBar from './RisingBar.svelte';

  const SHOWN_MS = 7000;

  const table = useTable();
  /** The pools of those who have rested, as they were before. */
  let rested = $state.raw<Record<string, Pool[]>>({});
  let before: View = table.view;

  const poolsIn = ({ creatures }: View, id: string) =>
    (creatures[id] && table.game.pools?.(creatures[id])) ?? [];

  $effect(() => {
    const { news } = table.log;
    untrack(() => {
      if (news.some(({ kind }) => ['undo', 'fight', 'scene'].includes(kind))) rested = {};
      for (const event of news.filter((each) => table.game.events?.isRest?.(each))) {
        const [id = ''] = event.creatures;
        const pools = poolsIn(before, id);
        if (pools.length) rested = { [id]: pools, ...rested };
      }
    });
  });
  // A view comes together with its events, so this must run second.
  $effect(() => void (before = table.view));

  const heroes = $derived(table.creatures.filter(({ id }) => Object.hasOwn(rested, id)));
  $effect(() => {
    if (!Object.keys(rested).length) return;
    const timer = setTimeout(() => (rested = {}), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if heroes.length}
  <section aria-label="A rest">
    <h2>A rest</h2>
    <ul>
      {#each heroes as hero (hero.id)}
        <li>
          <CreatureToken creature={hero} size={innerHeight * 0.1} />
          <h3 class="truncate">{hero.name}</h3>
          {#each poolsIn(table.view, hero.id) as pool (pool.label)}
            {const was = $derived(rested[hero.id]?.find(({ label }) => label === pool.label))}
            <RisingBar {pool} from={(was ?? pool).value} />
          {/each}
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    position: fixed;
    inset: 0;
    z-index: var(--layer-dialog);
    display: grid;
    gap: 1.2rem;
    align-content: center;
    padding: 1rem 2rem;
    background: color-mix(in srgb, var(--bg) 94%, transparent);
    text-align: center;
    animation: appear var(--slow);
  }
  h2 {
    color: var(--accent);
    font-size: 2.4rem;
  }
  h3 {
    max-width: 100%;
    font-size: 1.3rem;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1rem;
  }
  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.4rem;
    width: 12rem;
    padding: 0.9rem;
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  li :global([role='meter']) {
    height: 0.55rem;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
