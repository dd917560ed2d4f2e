<!-- @component Which of the host's addresses the links carry, when it has more than one. -->
<script lang="ts">
  import type { Schema } from '../../api/types';
  import { useTable } from '../../table/table';
  import { Select, toasts } from '../../ui';
  import { networkVersion } from './network';

  let { onchosen }: { onchosen: () => void } = $props();

  const table = useTable();
  const addresses = table.resources.fetched<Schema<'Addresses'>>('addresses', networkVersion);
  const items = $derived(
    (addresses.current?.found ?? []).map(({ ip, adapter, virtual }) => ({
      value: ip,
      label: `${ip} (${adapter}${virtual ? ', a VPN or virtual' : ''})`,
    })),
  );
  let chosen = $derived(addresses.current?.chosen ?? '');

  function choose(ip: string) {
    chosen = ip;
    table.api.post('addresses', { ip: ip || null }).then(onchosen, toasts.showError);
  }
</script>

{#if items.length > 1}
  <Select
    label="The address that phones use"
    items={[{ value: '', label: 'Let Tabard choose' }, ...items]}
    bind:value={() => chosen, choose}
  />
{/if}
