<script lang="ts">
  import { onMount, type Component } from 'svelte';
  import { isRefused, request } from '../../api/http';
  import { heldSeats, hostKey, type HeldSeat } from '../../api/keys';
  import type { Schema, View } from '../../api/types';
  import { reloadIfUpgraded } from '../../browser/upgrades';
  import { selectScene } from '../../widgets/sceneSelection';
  import SeatRequests from '../../features/seats/SeatRequests.svelte';
  import { loadGame } from '../../games';
  import { router, sceneEditorTable, seatLink, type Route } from '../../router.svelte';
  import { SceneEditorTable } from '../../table/sceneEditorTable';
  import { Table } from '../../table/table';
  import { Die } from '../../ui';
  import { explain } from '../../ui/errors';
  import ErrorPage from '../ErrorPage.svelte';
  import SceneEditorClosed from './SceneEditorClosed.svelte';
  import TableProvider from './TableProvider.svelte';

  let { route }: { route: Extract<Route, { page: 'table' | 'peek' | 'prepare' }> } = $props();

  let opened = $state.raw<{ own: HeldSeat; table: Table; Shell: Component }>();
  let failure = $state.raw<{ text: string; keyRefused?: boolean }>();

  const connection = $derived(opened?.table.connection);
  const refusal = $derived(connection?.status === 'refused' ? connection.refusal : undefined);
  const role = $derived(route.page === 'table' ? route.role : 'gm');
  const KEYLESS = {
    gm: 'This browser has no key to this table. Start Tabard again, even if it is running, and choose the campaign on the page that it opens.',
    display: 'This browser has no key to this table. Ask the GM for the shared display’s link.',
  };

  const SHELLS = {
    gm: () => import('../../shells/gm/GmShell.svelte'),
    player: () => import('../../shells/player/PlayerShell.svelte'),
    display: () => import('../../shells/display/DisplayShell.svelte'),
    sceneEditor: () => import('../../shells/scene-editor/SceneEditorShell.svelte'),
  };

  /** The GM's key also opens the scene editor, and any seat's own view. */
  function seatForRoute(held: HeldSeat): HeldSeat {
    if (route.page === 'prepare')
      return { ...held, table: sceneEditorTable(held.table, route.scene) };
    if (route.page !== 'peek') return held;
    const role = route.seat === 'display' ? 'display' : 'player';
    return { ...held, role, key: `${held.key}@${route.seat}` };
  }

  async function open(own: HeldSeat) {
    const held = seatForRoute(own);
    const asked = request<View>(`tables/${held.table}/view`, held.key);
    const [view, game, shell] = await Promise.all([
      asked,
      asked.then(({ game }) => loadGame(game)),
      SHELLS[route.page === 'prepare' ? 'sceneEditor' : held.role](),
    ]);
    const table = new (route.page === 'prepare' ? SceneEditorTable : Table)(held, view, game);
    if (route.page === 'table') {
      heldSeats.keep({ ...held, name: view.campaign });
      if (route.opens) table.navigation.show(route.opens);
      if (route.scene) {
        selectScene(table, route.scene);
        router.rewrite(seatLink(held));
      }
    }
    opened = { own, table, Shell: shell.default };
  }

  /** With no key that works, a player asks for their seat, and the host makes a new GM key. */
  async function openWithoutKey() {
    const { table } = route;
    if (role === 'player') router.replace(`#/join/${table}`);
    else if (role === 'gm' && hostKey.get()) {
      const { key } = await request<Schema<'Key'>>(`tables/${table}/gm`, hostKey.get(), {});
      heldSeats.keep({ table, role, key });
      await open({ table, role, key });
    } else failure = { text: KEYLESS[role] };
  }

  async function arrive() {
    const held = heldSeats.find(route.table, role);
    if (!held) return openWithoutKey();
    try {
      await open(held);
    } catch (error) {
      // The key to a deleted table is kept, since the table may come back.
      if (!isRefused(error, 401) || route.page === 'peek') throw error;
      heldSeats.forget(held);
      if (role === 'gm') await openWithoutKey();
      else failure = { text: error.message, keyRefused: true };
    }
  }

  $effect(() => {
    if (opened?.table.reconnections) void reloadIfUpgraded();
  });

  onMount(() => void arrive().catch((error) => (failure = { text: explain(error) })));
</script>

{#snippet lost(text: string)}
  <ErrorPage
    title="This seat is no longer yours"
    {text}
    rejoin={role === 'player' ? route.table : undefined}
  />
{/snippet}

{#if route.page === 'prepare' && (refusal ?? failure)}
  <SceneEditorClosed
    table={route.table}
    scene={route.scene}
    text={refusal ?? failure?.text ?? ''}
  />
{:else if refusal !== undefined}
  {@render lost(refusal)}
{:else if opened}
  <TableProvider table={opened.table} Shell={opened.Shell} />
  {#if role === 'gm' && route.page !== 'peek'}<SeatRequests gm={opened.own} />{/if}
{:else if failure?.keyRefused}
  {@render lost(failure.text)}
{:else if failure}
  <ErrorPage title="The table did not open" text={failure.text} />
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
