<!-- @component One choice among several, each with room to say what it brings. -->
<script lang="ts" module>
  export interface Card {
    value: string;
    label: string;
    text?: string;
    /** What choosing it gives. */
    gifts?: string[];
  }
</script>

<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { Chip, distinctItems } from '../../../ui';

  interface Props {
    label: string;
    value: string | null;
    cards: Card[];
  }

  let { label, value = $bindable(), cards }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each distinctItems(cards) as card (card.value)}
    <label class={['stack', { chosen: card.value === value }]}>
      <input type="radio" {name} value={card.value} bind:group={value} />
      <span class="row">
        <span class="display grow">{card.label}</span>
        {#if card.value === value}<Check size={18} />{/if}
      </span>
      {#if card.text}<span class="small muted">{card.text}</span>{/if}
      {#if card.gifts?.length}
        <span class="gifts row wrap">
          {#each card.gifts as gift, index (index)}<Chip tone="accent">{gift}</Chip>{/each}
        </span>
      {/if}
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(260px, 1fr));
    gap: var(--space-2);
  }
  label {
    --gap: var(--space-1);
    position: relative;
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .chosen {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
  .display {
    font-size: var(--text-lg);
  }
  .gifts {
    gap: var(--space-1);
    margin-top: var(--space-1);
  }
</style>
