<!-- @component Takes a key out of the address bar and into this browser's keeping. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { explain, request } from '../api/http';
  import { heldSeats, hostKey } from '../api/keys';
  import type { View } from '../api/types';
  import { router, seatLink, type Route } from './route.svelte';
  import Trouble from './Trouble.svelte';

  let { route }: { route: Extract<Route, { key: string }> } = $props();
  let trouble = $state('');

  /** A key is tried before it is kept, so that a stale link never costs a good one. */
  async function enter(): Promise<string> {
    if (route.page === 'host') {
      await request('tables', route.key);
      hostKey.set(route.key);
      return '#/';
    }
    const { table, key } = route;
    const view = await request<View>(`tables/${table}/view`, key);
    const seat = { table, key, role: view.seat.role };
    heldSeats.keep(seat);
    return seatLink(seat);
  }

  onMount(() => {
    enter().then(
      (link) => router.replace(link),
      (error) => (trouble = explain(error)),
    );
  });
</script>

{#if trouble}<Trouble title="That link did not work" text={trouble} />{/if}
