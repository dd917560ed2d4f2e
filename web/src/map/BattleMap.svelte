<!-- @component A battle map that fills its container. It knows no game: props in, callbacks out. -->
<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import { EmptyState } from '../ui';
  import type { MapProps } from './types';

  let props: MapProps = $props();
  const loading = import('./Canvas.svelte');
</script>

<div>
  {#await loading then { default: Canvas }}
    <Canvas {...props} />
  {:catch}
    <EmptyState icon={MapIcon} title="The map did not load" text="Reload the page to try again." />
  {/await}
</div>

<style>
  div {
    position: relative;
    height: 100%;
    overflow: hidden;
    border-radius: inherit;
    background: var(--bg);
  }
</style>
