<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { IconButton } from '../ui';
  import type { Camera } from './camera.svelte';

  let { camera, onfit }: { camera: Camera; onfit: () => void } = $props();
</script>

<div data-repeats data-zoom>
  <IconButton icon={Minus} label="Zoom out" onclick={() => camera.magnify(1 / 1.4)} />
  <IconButton icon={Plus} label="Zoom in" onclick={() => camera.magnify(1.4)} />
  <IconButton icon={Maximize} label="Fit the map" onclick={onfit} />
</div>

<style>
  div {
    position: absolute;
    right: var(--space-2);
    bottom: var(--space-2);
    display: flex;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--surface) 92%, transparent);
  }
</style>
