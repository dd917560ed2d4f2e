<!--
@component Those who ask for a seat, old or new, over whatever the GM has open. It polls, because
the GM may be preparing a scene, where the campaign's own updates do not reach.
-->
<script lang="ts">
  import { onMount } from 'svelte';
  import { request } from '../../api/http';
  import type { HeldSeat } from '../../api/keys';
  import { poll } from '../../api/poll';
  import type { Schema } from '../../api/types';
  import { Button, toasts } from '../../ui';

  let { gm }: { gm: HeldSeat } = $props();

  const CHECK_MS = 2000;
  const MOST_SHOWN = 3;
  const route = $derived(`tables/${gm.table}/seat-requests`);

  let requests = $state.raw<Schema<'SeatRequest'>[]>([]);

  async function refresh() {
    requests = await request(route, gm.key);
  }

  function answer(id: string, allow: boolean) {
    request(`${route}/${id}`, gm.key, { allow }).then(refresh).catch(toasts.showError);
  }

  onMount(() => poll(refresh, CHECK_MS));
</script>

<!-- As on a toast, a tap here leaves an open dialog open. -->
<div class="place stack" aria-live="polite" data-toast>
  {#each requests.slice(0, MOST_SHOWN) as { id, name, code, state, in_use, newcomer } (id)}
    <section
      class="row wrap"
      aria-label={newcomer ? `${name} asks to join` : `Request for ${name}’s seat`}
    >
      <p>
        {#if state === 'taken'}
          Someone took <b>{name}</b>’s seat by typing its name.
        {:else}
          {#if newcomer}<b>{name}</b> asks to join.{:else}Someone asks for <b>{name}</b>’s seat.{/if}<br
          />
          <span class="small muted">
            Their screen shows {code}.
            {#if in_use}The seat is open on another screen, which would be signed out.{/if}
          </span>
        {/if}
      </p>
      <div class="row">
        <Button variant="primary" onclick={() => answer(id, true)}>
          {newcomer ? 'Admit' : 'Allow'}
        </Button>
        <Button variant="quiet" onclick={() => answer(id, false)}>
          {state === 'taken' ? 'Sign them out' : 'Refuse'}
        </Button>
      </div>
    </section>
  {/each}
  {#if requests.length > MOST_SHOWN}
    <section class="small muted">
      And {requests.length - MOST_SHOWN} more. If they are strangers, make a new invitation.
    </section>
  {/if}
</div>

<style>
  .place {
    position: fixed;
    inset: auto var(--space-3) 80px;
    z-index: var(--layer-toast);
    max-width: 520px;
    max-height: 50dvh;
    margin-left: auto;
    overflow-y: auto;
    pointer-events: auto;
  }
  section {
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--gold);
    border-radius: var(--radius);
    background: var(--raised);
  }
  p {
    flex: 1 1 220px;
    overflow-wrap: anywhere;
  }
</style>
