<script lang="ts">
  import { onMount, type Component } from 'svelte';
  import { explain, Refused, request } from '../api/http';
  import { heldSeats, type HeldSeat } from '../api/keys';
  import type { View } from '../api/types';
  import { loadGame } from '../games';
  import Seated from '../table/Seated.svelte';
  import { Table } from '../table/table.svelte';
  import { Die } from '../ui';
  import type { Route } from './route.svelte';
  import Trouble from './Trouble.svelte';

  let { route }: { route: Extract<Route, { page: 'table' | 'peek' | 'prepare' }> } = $props();

  let seated = $state.raw<{ table: Table; Shell: Component }>();
  let trouble = $state('');

  const SHELLS = {
    gm: () => import('../table/gm/GmShell.svelte'),
    player: () => import('../table/player/PlayerShell.svelte'),
    display: () => import('../table/display/DisplayShell.svelte'),
    bench: () => import('../table/bench/BenchShell.svelte'),
  };

  /** The GM's key also opens a scene's workbench, and any seat's own view. */
  function turned(held: HeldSeat): HeldSeat {
    if (route.page === 'prepare') return { ...held, table: `${held.table}~${route.scene}` };
    if (route.page !== 'peek') return held;
    const role = route.seat === 'display' ? 'display' : 'player';
    return { ...held, role, key: `${held.key}@${route.seat}` };
  }

  async function sit(own: HeldSeat) {
    const held = turned(own);
    try {
      const asked = request<View>(`tables/${held.table}/view`, held.key);
      const [view, game, shell] = await Promise.all([
        asked,
        asked.then(({ game }) => loadGame(game)),
        SHELLS[route.page === 'prepare' ? 'bench' : held.role](),
      ]);
      const table = new Table(held, view, game);
      if (route.page === 'table') {
        heldSeats.keep({ ...held, name: view.name });
        if (route.opens) table.turnTo(route.opens);
      }
      seated = { table, Shell: shell.default };
    } catch (error) {
      // The key to a deleted table is kept, since the table may come back.
      if (error instanceof Refused && error.status === 401 && held === own) heldSeats.forget(held);
      trouble = explain(error);
    }
  }

  onMount(() => {
    const role = route.page === 'table' ? route.role : 'gm';
    const held = heldSeats.find(route.table, role);
    if (held) void sit(held);
    else if (role === 'gm') trouble = 'Open this campaign from the host’s home page.';
    else trouble = 'Scan the code on your GM’s screen to join.';
  });
</script>

{#if seated?.table.connection.status === 'refused'}
  <Trouble title="This seat is no longer yours" text="Ask your GM for a new invitation." />
{:else if seated}
  <Seated {...seated} />
{:else if trouble}
  <Trouble title="The table did not open" text={trouble} />
{:else}
  <p class="stack muted" role="status">
    <Die sides={20} face={20} size={64} rolling />Setting the table…
  </p>
{/if}

<style>
  p {
    align-items: center;
    padding-top: 40dvh;
  }
</style>
