<!-- @component For a scene with no map: the GM's way to sketch or import one. -->
<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import { Button } from '../../ui';
  import { useTable } from '../table.svelte';
  import ImportMap from './ImportMap.svelte';

  const table = useTable();

  async function add() {
    if (await table.run({ verb: 'map', width: 18, height: 12 })) table.sketching = true;
  }
</script>

{#if table.isGm}<Button variant="quiet" icon={MapIcon} onclick={add}>Sketch a map</Button><ImportMap
    variant="quiet"
  />{/if}
