<!-- @component What the next secret, lock, trap or light will be like, and how the brush is used. -->
<script lang="ts">
  import { Stepper } from '../../../ui';
  import type { MapEditor } from '../editor.svelte';
  import type { FeatureTool } from './featureTool.svelte';
  import TrapChoice from './TrapChoice.svelte';

  let { editor, tool }: { editor: MapEditor; tool: FeatureTool } = $props();
  const settings = $derived(editor.settings);
  const brush = $derived(settings.brushes.dungeon);

  const HINTS: Partial<Record<typeof brush, string>> = {
    secret: 'Tap a door, a wall or a chest.',
    lock: 'Tap a door or a chest, and again to choose its key.',
    pin: 'Tap a room to number it, and again to write its notes.',
    chest: 'Tap a square, and again to fill it. Drag to move it.',
    pile: 'Tap a square, and again to say what lies there.',
    stairs: 'Tap a square, then choose where they lead.',
  };
  const hint = $derived(HINTS[brush] ?? 'Tap to place one, and again to change it.');
</script>

{#if brush === 'secret'}
  <Stepper label="To find" min={1} max={99} bind:value={settings.secret} />
{:else if brush === 'lock'}
  <Stepper label="To pick" min={1} max={99} bind:value={settings.locked} />
{:else if brush === 'light'}
  <Stepper label="Reach" min={1} max={40} bind:value={settings.radius} />
{:else if brush === 'trap'}
  <TrapChoice {editor} label="Which" trap={tool.trap} onpick={(trap) => (settings.trap = trap)} />
{/if}
<p class="small muted">{hint}</p>
