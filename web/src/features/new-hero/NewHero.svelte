<!-- @component Opens the game's hero builder, if it has one. -->
<script lang="ts">
  import UserRoundPlus from '@lucide/svelte/icons/user-round-plus';
  import { useTable } from '../../table/table';
  import { Button } from '../../ui';

  let { label, large }: { label: string; large?: boolean } = $props();
  const table = useTable();

  function open() {
    table.navigation.building = true;
    if (!table.isGm) table.navigation.panel = 'stage';
  }
</script>

{#if table.game.Builder && !table.api.isSceneEditor}
  <Button icon={UserRoundPlus} block {large} onclick={open}>
    {label}
  </Button>
{/if}
