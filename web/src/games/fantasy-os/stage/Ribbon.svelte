<!-- @component The order of turns. Outside a fight it shows who is here. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import type { Attachment } from 'svelte/attachments';
  import { CreatureToken } from '../../../table';
  import { Button, wide } from '../../../ui';
  import { marks, useTable } from '../table';
  import type { Aim } from './aim.svelte';

  let { aim }: { aim: Aim } = $props();
  const table = useTable();
  const { round, turn, order } = $derived(table.view);
  const line = $derived(round ? order.flatMap((id) => table.creature(id) ?? []) : table.creatures);
  const standing = $derived(new Set(line.filter((c) => c.condition === 'up').map((c) => c.side)));

  const inSight: Attachment = (item) => item.scrollIntoView({ block: 'nearest', inline: 'center' });
</script>

{#if round || !wide.current}
  <div class="row">
    <ol class="grow" aria-label={round ? 'Turn order' : 'Who is here'}>
      {#each line as creature (creature.id)}
        {const now = $derived(creature.id === turn)}
        <li aria-current={now} {@attach now && inSight}>
          <button
            class={['row', { faint: creature.hidden || creature.condition !== 'up' }]}
            aria-label={[creature.name, ...marks(creature)].join(', ')}
            title={creature.name}
            onclick={() => aim.tapCreature(creature.id)}
          >
            <CreatureToken {creature} size={36} />
            {#if now}<span class="display">{creature.name}</span>{/if}
          </button>
        </li>
      {/each}
    </ol>
    {#if table.isGm && round && standing.size < 2}
      <Button variant="primary" icon={Flag} onclick={() => table.run({ verb: 'peace' })}>
        It is over
      </Button>
    {/if}
  </div>
{/if}

<style>
  div {
    padding: 0 var(--space-2);
    border-bottom: 1px solid var(--line);
  }
  ol {
    display: flex;
    overflow-x: auto;
    padding: 5px 0;
    scrollbar-width: none;
  }
  li:first-child {
    margin-left: auto;
  }
  li:last-child {
    margin-right: auto;
  }
  button {
    padding: 3px;
    border: 1px solid transparent;
    border-radius: var(--radius-full);
    outline-offset: -2px;
    white-space: nowrap;
  }
  [aria-current='true'] button {
    margin-inline: var(--space-1);
    padding-right: var(--space-4);
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .faint > :global(:first-child) {
    opacity: 0.5;
  }
</style>
