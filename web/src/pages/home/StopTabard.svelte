<!-- @component The button that stops the server, and its question. -->
<script lang="ts">
  import Power from '@lucide/svelte/icons/power';
  import { Button, Dialog } from '../../ui';
  import type { Host } from './host.svelte';

  let { host }: { host: Host } = $props();

  let asking = $state(false);
</script>

<Button variant="quiet" icon={Power} onclick={() => (asking = true)}>Stop Tabard</Button>

{#if asking}
  <Dialog title="Stop Tabard?" onclose={() => (asking = false)}>
    <div class="stack">
      <p>
        Every table closes, for your players too, until you start Tabard again on its computer.
        Everything is saved, even in the middle of a fight.
      </p>
      {#if host.server}
        <p class="small muted">Your campaigns are kept in <code>{host.server.data_folder}</code></p>
      {/if}
    </div>
    {#snippet footer()}
      <Button onclick={() => (asking = false)}>Keep it running</Button>
      <Button variant="danger" disabled={host.busy} onclick={host.stop}>
        {host.busy ? 'Backing up…' : 'Stop it'}
      </Button>
    {/snippet}
  </Dialog>
{/if}
