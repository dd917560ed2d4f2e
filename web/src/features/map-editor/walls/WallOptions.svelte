<!-- @component How the thin-wall brush in hand is used. -->
<script lang="ts">
  import { Toggle } from '../../../ui';
  import type { Brush } from '../brushes';
  import type { MapEditor } from '../editor.svelte';
  import type { WallTool } from './wallTool.svelte';

  let { editor, tool }: { editor: MapEditor; tool: WallTool } = $props();
  const settings = $derived(editor.settings);

  const HINTS: Record<Brush<'walls'>, string> = {
    wall: 'Drag, or tap corner after corner.',
    room: 'Drag from corner to corner.',
    door: 'Tap a wall, a window or a grid line. Drag for a wide one.',
    window: 'Tap a wall, a door or a grid line. Drag for a wide one.',
    move: 'Drag a piece, or the dot at its end.',
    erase: 'Tap a piece, or drag along part of one.',
  };
  const NEXT: Partial<typeof HINTS> = {
    wall: 'Tap the next corner, or this one again to stop.',
    room: 'Tap the opposite corner.',
  };
</script>

<Toggle label="Snap to grid" bind:checked={settings.snap} />
<p class="small muted">{(tool.anchor ? NEXT : HINTS)[settings.brushes.walls]}</p>
