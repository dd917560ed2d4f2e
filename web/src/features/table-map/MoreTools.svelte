<!-- @component The map's seldom-used tools, in a menu. One that is in hand or in use stays in the bar. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { Button, IconButton, Popover, type Icon } from '../../ui';
  import MenuList from '../../ui/MenuList.svelte';

  interface MapTool {
    icon: Icon;
    label: string;
    held: boolean;
    /** The table uses it, so it is worth a place in the bar. */
    inUse?: boolean;
    toggle: () => void;
  }

  let { tools }: { tools: MapTool[] } = $props();
  let open = $state(false);
  const out = $derived(tools.filter(({ held, inUse }) => held || inUse));

  function take({ toggle }: MapTool) {
    open = false;
    toggle();
  }
</script>

{#each out as { icon, label, held, toggle } (label)}
  <IconButton {icon} {label} aria-pressed={held} onclick={toggle} />
{/each}
<Popover bind:open label="Map tools" side="top">
  {#snippet trigger(props)}<IconButton
      {...props}
      icon={Ellipsis}
      label="Other map tools"
    />{/snippet}
  <MenuList>
    {#each tools as tool (tool.label)}
      <Button variant="quiet" icon={tool.icon} onclick={() => take(tool)}>{tool.label}</Button>
    {/each}
  </MenuList>
</Popover>
