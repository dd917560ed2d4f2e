<script lang="ts">
  import Monitor from '@lucide/svelte/icons/monitor';
  import type { Invitation, Seat, Schema } from '../../api/types';
  import { useTable } from '../../table/table';
  import { Button, toasts } from '../../ui';
  import AddressChoice from './AddressChoice.svelte';
  import ConnectionHelp from './ConnectionHelp.svelte';
  import DisplayCode from './DisplayCode.svelte';
  import Link from './Link.svelte';
  import { networkVersion } from './network';
  import PublicAddress from './PublicAddress.svelte';
  import Seats from './Seats.svelte';

  const table = useTable();
  let choices = $state(0);
  const invitation = table.resources.fetched<Invitation>(
    'invitation',
    () => `${table.changes} ${choices} ${networkVersion()}`,
  );

  const publicAddress = table.resources.fetched<Schema<'PublicAddress'>>(
    'public-url',
    () => `${choices} ${networkVersion()}`,
  );
  const publicUrl = $derived(publicAddress.current?.url ?? null);

  /** A link for one device, shown in the invitation's place. */
  let special = $state<Schema<'SeatLink'> & { seat?: Seat }>();

  const renew = (closed: boolean) =>
    table.api.post('invitation', { closed }).catch(toasts.showError);

  function issue(route: string, seat?: Seat) {
    table.api
      .post<Schema<'SeatLink'>>(route, {})
      .then((made) => (special = { ...made, seat }), toasts.showError);
  }
</script>

<div class="invite">
  <div class="stack">
    {#if special}
      <Link label={special.seat ? 'Seat' : 'Display'} {...special}>
        {#if special.seat}
          {special.seat.name} scans this on the new device. The old one is signed out.
        {:else}
          Open this on a television or a projector. It shows only what all the players may see.
        {/if}
      </Link>
      {#if !special.seat}<DisplayCode link={special.link} />{/if}
      <div class="row wrap">
        {#if !special.seat}
          <Button icon={Monitor} onclick={() => window.open(special?.link.replace(/^[^#]*/, ''))}>
            Open it here
          </Button>
        {/if}
        <Button variant="quiet" onclick={() => (special = undefined)}>
          Back to the invitation
        </Button>
      </div>
    {:else if invitation.current}
      {#if invitation.current.link}
        <Link label="Invitation" {...invitation.current}>
          {#if publicUrl}
            Send the link to your players, wherever they are. You admit each newcomer.
          {:else}
            Scan it with a phone on the same Wi-Fi, or send the link.
          {/if}
        </Link>
      {:else}
        <p class="muted">
          Joining is closed. Those who have a seat keep it, and can ask for it from a new device
          with their old link.
        </p>
      {/if}
      {#if !publicUrl}<AddressChoice onchosen={() => choices++} />{/if}
      <div class="row wrap">
        <Button icon={Monitor} onclick={() => issue('display')}>Shared display</Button>
        <Button variant="quiet" onclick={() => renew(false)}>New invitation</Button>
        {#if invitation.current.link}
          <Button variant="quiet" onclick={() => renew(true)}>Close joining</Button>
        {/if}
      </div>
      {#if !publicUrl}<ConnectionHelp />{/if}
      <PublicAddress url={publicUrl} onchosen={() => choices++} />
    {/if}
  </div>
  <Seats onmove={(seat) => issue(`seats/${seat.id}/key`, seat)} />
</div>

<style>
  .invite {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(280px, 1fr));
    gap: var(--space-5) var(--space-6);
  }
</style>
