<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import type { Invitation } from '../../api/types';
  import { IconButton, toasts } from '../../ui';
  import { copy } from '../../ui/copy';
  import { useTable } from '../table.svelte';
  import Seats from './Seats.svelte';

  const invitation = useTable().fetched<Invitation>('invitation', () => '');
  const thisComputerOnly = $derived(
    /^https?:\/\/(127\.|localhost|\[::1\])/.test(invitation.current?.link ?? ''),
  );
  let field: HTMLInputElement;

  async function copyLink() {
    const copied = await copy(field);
    toasts.show({
      message: copied ? 'The link is copied.' : 'The link is selected: copy it from there.',
    });
  }
</script>

<div class="invite">
  <div class="stack">
    <div class="code">
      {#if invitation.current}<img
          src={invitation.current.qr}
          alt="QR code of the invitation"
        />{/if}
    </div>
    <p class="small muted">
      {#if thisComputerOnly}
        This link works on this computer only. To let phones join, connect to a network and start
        Tabard without <code>--host</code>.
      {:else}
        Scan it with a phone on the same Wi-Fi, or send the link.
      {/if}
    </p>
    <div class="row">
      <input
        bind:this={field}
        class="control"
        readonly
        aria-label="Invitation link"
        value={invitation.current?.link}
      />
      <IconButton icon={Copy} label="Copy the link" onclick={copyLink} />
    </div>
  </div>
  <Seats />
</div>

<style>
  .invite {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(280px, 1fr));
    gap: var(--space-5) var(--space-6);
  }
  /* A scanner needs dark on light, whatever the theme. */
  .code {
    aspect-ratio: 1;
    padding: var(--space-3);
    border-radius: var(--radius-lg);
    background: white;
  }
  img {
    display: block;
    width: 100%;
    image-rendering: pixelated;
  }
</style>
