<!-- @component A task's box, which whoever may write the page can tick. -->
<script lang="ts">
  import type { TextNode } from '../../api/types';
  import { useSurroundings } from './surroundings';
  import { tickBoxAt } from './tickBoxes';

  let { node }: { node: TextNode } = $props();
  const surroundings = useSurroundings();
  const box = $derived(
    surroundings.tickable && node.number
      ? tickBoxAt(surroundings.tickable, node.number)
      : undefined,
  );
</script>

{#if box}
  <button
    class={['task', { on: box.isTicked }]}
    role="checkbox"
    aria-checked={box.isTicked}
    aria-label={box.words || 'To do'}
    onclick={() => box.tick(!box.isTicked)}
  ></button>
{:else}
  <span class={['task', { on: node.on }]} role="img" aria-label={node.on ? 'Done' : 'To do'}></span>
{/if}
