<!-- @component Why a phone might not connect, from what the server knows, the likeliest first. -->
<script lang="ts">
  import type { Schema } from '../../api/types';
  import { useTable } from '../../table/table';
  import { listed } from '../../ui';
  import { firewallAdvice } from './firewall';
  import { networkVersion } from './network';

  const table = useTable();
  let open = $state(false);
  const reachability = table.resources.fetched<Schema<'Reachability'>>('reachability', () =>
    open ? networkVersion() : null,
  );

  function ago(seconds: number): string {
    if (seconds < 60) return 'just now';
    return new Intl.RelativeTimeFormat('en-GB').format(-Math.floor(seconds / 60), 'minute');
  }
</script>

<details class="small" bind:open>
  <summary class="muted">A phone cannot connect?</summary>
  {#if reachability.current}
    {const { system, host, port, url, addresses, seconds_since_visit } = $derived(
      reachability.current,
    )}
    {const others = $derived(addresses.filter(({ ip }) => !url?.includes(`/${ip}:`)))}
    {#if url}
      <p role="status">
        {#if seconds_since_visit === null}
          <b>No other device has reached Tabard since it started.</b> Check these in order.
        {:else}
          <b>Another device reached Tabard {ago(seconds_since_visit)},</b> so the firewall lets it through.
          Look at the phone.
        {/if}
      </p>
      <!-- It opens at the foot of a dialog, where it would be out of sight. -->
      <ol {@attach (list) => list.scrollIntoView({ block: 'nearest' })}>
        <li>
          <b>The same Wi-Fi.</b> Put the phone on this computer’s network, with any VPN turned off.
        </li>
        {#if seconds_since_visit === null}
          <li><b>The firewall.</b> {firewallAdvice(system, port).remedy}</li>
        {/if}
        <li>
          <b>The address.</b> Type <code>{url}</code> into the phone’s browser, with its “http”. It
          should say “There is a seat for you”.
          {#if others.length}
            This computer also has {listed(others.map(({ ip, adapter }) => `${ip} (${adapter})`))}.
            Above, choose the address that begins like the one in the phone’s Wi-Fi settings.
          {/if}
        </li>
        <li>
          <b>A guest network,</b> as in a café or a hotel, keeps its devices apart. Turn on one phone’s
          hotspot, and join it from this computer and the other phones.
        </li>
      </ol>
    {:else if host === '0.0.0.0' || host === '::'}
      <p>
        <b>This computer is on no network.</b> Join a Wi-Fi, or a phone’s hotspot, and the code changes
        by itself. It needs no internet.
      </p>
    {:else}
      <p>
        <b>Tabard listens on this computer only,</b> as it was started with
        <code>--host {host}</code>. Stop it and start it without that.
      </p>
    {/if}
  {/if}
</details>

<style>
  summary {
    padding: var(--space-3) 0;
    cursor: pointer;
  }
  ol {
    padding-left: 1.4em;
    list-style: decimal;
  }
  li {
    margin-top: var(--space-2);
  }
</style>
