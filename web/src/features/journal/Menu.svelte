<!-- @component What is done now and then, behind one button. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { Button, IconButton, Popover } from '../../ui';
  import MenuList from '../../ui/MenuList.svelte';

  /** What each item does, by its words. One that is false is left out. */
  let { label, items }: { label: string; items: Record<string, false | (() => unknown)> } =
    $props();
  let open = $state(false);
</script>

<Popover bind:open {label}>
  {#snippet trigger(props)}<IconButton {...props} icon={Ellipsis} {label} />{/snippet}
  <MenuList>
    {#each Object.entries(items) as [words, run] (words)}
      {#if run}<Button variant="quiet" onclick={() => ((open = false), run())}>{words}</Button>{/if}
    {/each}
  </MenuList>
</Popover>
