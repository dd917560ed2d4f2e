<!-- @component For a scene with no map: the GM's way to sketch or import one. -->
<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import { useTable } from '../../table/table';
  import { Button } from '../../ui';
  import ImportMap from './ImportMap.svelte';

  /** If `compact`, the two share one line of a narrow column. */
  let { compact = false }: { compact?: boolean } = $props();
  const table = useTable();

  async function add() {
    if (await table.commands.run({ verb: 'map', width: 18, height: 12 }))
      table.navigation.editingMap = true;
  }
</script>

{#if table.isGm}<Button variant="quiet" icon={MapIcon} onclick={add}>Sketch a map</Button><ImportMap
    variant={compact ? 'icon' : 'quiet'}
  />{/if}
