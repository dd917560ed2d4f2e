<!-- @component A link in a text, which does whatever suits the thing that it names. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { LinkTarget, TextNode } from '../../api/types';
  import { saveFile } from '../../browser/saving';
  import { useTable } from '../../table/table';
  import { Popover, toasts } from '../../ui';
  import { selectScene } from '../../widgets/sceneSelection';
  import { rollAndTell } from '../random-tables/rolling';
  import EntryCard from './EntryCard.svelte';
  import MakePage from './MakePage.svelte';
  import { useSurroundings } from './surroundings';

  let { node, children }: { node: TextNode; children: Snippet } = $props();
  const table = useTable();
  const surroundings = useSurroundings();
  const { target } = $derived(node);
  let open = $state(false);

  const FOLLOW: Record<string, (target: LinkTarget) => unknown> = {
    page: ({ id }) => surroundings.openPage(id, node.anchor ?? ''),
    scene: ({ id }) => leave(() => selectScene(table, id)),
    hero: ({ id, name }) =>
      table.creature(id)
        ? leave(() => table.inspect(id))
        : toasts.show({ message: `${name} is not in this scene.` }),
    tables: ({ name }) => rollAndTell(table, name),
    file: ({ id, name }) =>
      table.api
        .getBlob(`journal/files/${id}`)
        .then((file) => saveFile(file, name), toasts.showError),
  };

  function leave(go: () => void) {
    table.navigation.reading = null;
    go();
  }
</script>

{#if target && target.kind in FOLLOW}
  {const follow = () => target && FOLLOW[target.kind]?.(target)}
  <!-- Unlike a button, this breaks across lines. -->
  <span
    class="link"
    role="link"
    tabindex="0"
    data-kind={target.kind}
    onclick={follow}
    onkeydown={({ key }) => key === 'Enter' && follow()}
  >
    {@render children()}
  </span>
{:else}
  <Popover bind:open label={target?.name ?? node.text ?? ''}>
    {#snippet trigger(props)}
      <button {...props} class={['link', target ? 'entry' : 'missing']}>
        {@render children()}
      </button>
    {/snippet}
    {#if target}
      <EntryCard entry={target} onleave={() => leave(() => (open = false))} />
    {:else}
      <MakePage name={node.text ?? ''} />
    {/if}
  </Popover>
{/if}
