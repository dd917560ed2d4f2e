<script lang="ts">
  import Frame from '../Frame.svelte';
  import { useTable } from '../table.svelte';
  import GmSheet from './GmSheet.svelte';
  import Toolbar from './Toolbar.svelte';

  const { GmStage, gmPages } = useTable().game;
</script>

<Frame pages={gmPages}>
  {#snippet bar()}<Toolbar />{/snippet}
  {#snippet stage()}<GmStage />{/snippet}
  {#snippet sheet()}<GmSheet />{/snippet}
</Frame>
