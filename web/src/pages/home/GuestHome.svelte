<script lang="ts">
  import { heldSeats } from '../../api/keys';
  import { router, seatLink } from '../../router.svelte';
  import { Button, Card } from '../../ui';
  import Page from '../Page.svelte';
  import DisplayCodeForm from './DisplayCodeForm.svelte';

  const seats = heldSeats.all();
</script>

<Page narrow>
  <h1>There is a seat for you</h1>
  {#if seats.length}
    <Card title="Your tables" lit>
      {#each seats as seat (seat.key)}
        <Button large onclick={() => router.go(seatLink(seat))}>
          Return to {seat.name ?? 'your table'}{seat.role === 'gm' ? ' as GM' : ''}
        </Button>
      {/each}
    </Card>
  {/if}
  <Card title="Here to play?">
    <p>
      Ask your GM to press <b>Invite</b>, then scan the code on their screen. You need no account.
    </p>
  </Card>
  <Card title="Is this the television?"><DisplayCodeForm /></Card>
  <Card title="Running the game?">
    <p>
      Start Tabard again on its computer, even if it is running. It opens the host’s page there, and
      shows a link that signs in any other browser.
    </p>
  </Card>
</Page>
