<script lang="ts">
  import { onMount, type Component } from 'svelte';
  import { explain, Refused, request } from '../api/http';
  import { heldSeats, type HeldSeat, type Role } from '../api/keys';
  import type { View } from '../api/types';
  import { loadGame } from '../games';
  import Seated from '../table/Seated.svelte';
  import { Table } from '../table/table.svelte';
  import { Die } from '../ui';
  import Trouble from './Trouble.svelte';

  let { id, role }: { id: string; role: Role } = $props();

  let seated = $state.raw<{ table: Table; Shell: Component }>();
  let trouble = $state('');

  const SHELLS = {
    gm: () => import('../table/gm/GmShell.svelte'),
    player: () => import('../table/player/PlayerShell.svelte'),
  };

  async function sit(held: HeldSeat) {
    try {
      const [view, shell] = await Promise.all([
        request<View>(`tables/${id}/view`, held.key),
        SHELLS[role](),
      ]);
      heldSeats.keep({ ...held, name: view.name });
      seated = { table: new Table(held, view, await loadGame(view.game)), Shell: shell.default };
    } catch (error) {
      if (error instanceof Refused && [401, 404].includes(error.status)) heldSeats.forget(held);
      trouble = explain(error);
    }
  }

  onMount(() => {
    const held = heldSeats.find(id, role);
    if (held) void sit(held);
    else
      trouble =
        role === 'gm'
          ? 'Open this campaign from the host’s home page.'
          : 'Scan the code on your GM’s screen to join.';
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
