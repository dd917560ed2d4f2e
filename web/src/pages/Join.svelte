<script lang="ts">
  import { onMount } from 'svelte';
  import { explain, request } from '../api/http';
  import { heldSeats } from '../api/keys';
  import { Button, Die, Field } from '../ui';
  import { recall, remember } from '../ui/storage';
  import Page from './Page.svelte';
  import { router, seatLink } from './route.svelte';

  let { table, invite }: { table: string; invite: string } = $props();

  let name = $state(recall('name', ''));
  let error = $state('');
  let busy = $state(false);

  onMount(() => {
    const held = heldSeats.find(table, 'player');
    if (held) router.replace(seatLink(held));
  });

  async function join(event: SubmitEvent) {
    event.preventDefault();
    busy = true;
    try {
      const { key } = await request<{ key: string }>(`tables/${table}/seats`, undefined, {
        invite,
        name,
      });
      const seat = { table, key, role: 'player' } as const;
      remember('name', name);
      heldSeats.keep(seat);
      router.replace(seatLink(seat));
    } catch (refusal) {
      error = explain(refusal);
      busy = false;
    }
  }
</script>

<Page narrow>
  <div class="stack welcome">
    <Die sides={20} face={20} size={96} rolling />
    <h1>Pull up a chair</h1>
    <p class="muted">Give your name, then choose a hero.</p>
  </div>
  <form class="stack" onsubmit={join}>
    <Field label="Your name" bind:value={name} {error} required autocomplete="given-name" />
    <Button type="submit" variant="primary" large disabled={busy}>Join the table</Button>
  </form>
</Page>

<style>
  .welcome {
    align-items: center;
    text-align: center;
  }
</style>
