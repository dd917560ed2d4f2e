<script lang="ts">
  import Dot from '@lucide/svelte/icons/circle-small';
  import Flame from '@lucide/svelte/icons/flame';
  import { signed } from '../../../ui';
  import type { Sheet } from '../table';

  let { sheet, roll }: { sheet: Sheet; roll?: (test: string) => void } = $props();
</script>

<ul aria-label="Abilities">
  {#each sheet.abilities as { id, name, total, proficient, passion } (id)}
    {const trained = $derived(passion || proficient)}
    <li>
      <button class={['row', { trained }]} disabled={!roll} onclick={() => roll?.(id)}>
        <span class="grow">{name}</span>
        {#if trained}
          {const Mark = $derived(passion ? Flame : Dot)}
          <Mark size={13} fill="currentColor" />
          <span class="sr-only">{passion ? 'passion' : 'proficient'}</span>
        {/if}
        <span class="number">{signed(total)}</span>
      </button>
    </li>
  {/each}
</ul>
<p class="row muted" aria-hidden="true">
  <Dot size={13} fill="currentColor" /> Proficient &ensp; <Flame size={13} fill="currentColor" /> Passion
</p>

<style>
  ul {
    columns: 2;
    column-gap: var(--space-3);
  }
  button {
    gap: var(--space-1);
    width: 100%;
    height: var(--target);
    padding: 0 var(--space-1);
    border-bottom: 1px solid var(--line);
    font-size: var(--text-sm);
    line-height: 1.15;
    text-align: left;
  }
  button:enabled:hover {
    background: var(--accent-soft);
  }
  button:disabled {
    cursor: default;
  }
  .trained {
    color: var(--accent);
    font-weight: 600;
  }
  .number {
    font-size: var(--text-md);
  }
  p {
    gap: var(--space-1);
    font-size: var(--text-xs);
  }
</style>
