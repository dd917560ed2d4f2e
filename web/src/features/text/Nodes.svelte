<!-- @component Draws the nodes of a text, and itself for those inside them. -->
<script lang="ts">
  import type { TextNode } from '../../api/types';
  import { useTable } from '../../table/table';
  import Callout from './Callout.svelte';
  import { JournalPlace } from './journalPlace';
  import Link from './Link.svelte';
  import Nodes from './Nodes.svelte';
  import Picture from './Picture.svelte';
  import { rollAloud } from './rolling';
  import TickBox from './TickBox.svelte';

  /** What is rolled from inside a `secret` is rolled in secret. */
  let { nodes, secret = false }: { nodes: TextNode[]; secret?: boolean } = $props();
  const table = useTable();

  const roll = (expression: string) =>
    rollAloud(table, { verb: 'roll', expression, to: secret ? [table.view.seat.id] : [] });
</script>

{#each nodes as node, index (index)}
  {const { tag, text = '', children = [], target, anchor } = $derived(node)}
  {#if tag === 'text'}
    {text}
  {:else if tag === 'br' || tag === 'hr'}
    <svelte:element this={tag} />
  {:else if tag === 'link'}
    <Link {node}><Nodes nodes={children} {secret} /></Link>
  {:else if tag === 'web'}
    <a href={text} target="_blank" rel="noopener noreferrer"><Nodes nodes={children} /></a>
  {:else if tag === 'picture'}
    {#if target}<Picture file={target} alt={text} width={node.number} />{/if}
  {:else if tag === 'dice'}
    <button class="dice" aria-label="Roll {text}" onclick={() => roll(text)}>{text}</button>
  {:else if tag === 'tag'}
    <button class="tag" onclick={() => new JournalPlace(table).listTagged(text)}>#{text}</button>
  {:else if tag === 'task'}
    <TickBox {node} />
  {:else if tag === 'comment'}
    <span class="comment" role="note" aria-label="Secret"><Nodes nodes={children} secret /></span>
  {:else if tag === 'callout'}
    <Callout {node}>
      {#snippet title()}<Nodes
          nodes={children[0]?.children ?? []}
          secret={secret || text === 'secret'}
        />{/snippet}
      <Nodes nodes={children.slice(1)} secret={secret || text === 'secret'} />
    </Callout>
  {:else if tag === 'embed'}
    <div class="embed">
      <p class="source"><Link {node}>{target?.name}</Link></p>
      <Nodes nodes={children} {secret} />
    </div>
  {:else if tag === 'pre'}
    <pre data-anchor={anchor}>{text}</pre>
  {:else if tag === 'table'}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a wide one scrolls, by keys too) -->
    <table data-anchor={anchor} tabindex="0"><Nodes nodes={children} {secret} /></table>
  {:else if /^h\d$/.test(tag)}
    <!-- The campaign and the page have the first two levels. -->
    <svelte:element this={`h${Math.min(Number(tag[1]) + 2, 6)}`} class={tag} data-anchor={anchor}>
      <Nodes nodes={children} {secret} />
    </svelte:element>
  {:else}
    <svelte:element
      this={tag}
      data-anchor={anchor}
      start={node.number}
      style:text-align={node.align}
    >
      <Nodes nodes={children} {secret} />
    </svelte:element>
  {/if}
{/each}
