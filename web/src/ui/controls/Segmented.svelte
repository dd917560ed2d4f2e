<!-- @component One choice among a few, all in sight. It wraps when `columns` is given. -->
<script lang="ts" generics="Value">
  import { distinctItems } from '../lists';
  import type { Item } from '../types';

  interface Props {
    label: string;
    value: Value;
    items: Item<Value>[];
    columns?: number;
    hideLabel?: boolean;
  }

  let { label, value = $bindable(), items, columns, hideLabel }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class={hideLabel ? 'sr-only' : 'eyebrow'}>{label}</legend>
  <div style:--columns={columns ?? items.length}>
    {#each distinctItems(items) as item (item.value)}
      <label class={{ chosen: item.value === value, disabled: item.disabled }}>
        <input type="radio" {name} value={item.value} disabled={item.disabled} bind:group={value} />
        <span class="row">
          {#if item.icon}<item.icon size={16} />{/if}{item.label}
        </span>
        {#if item.hint}<small>{item.hint}</small>{/if}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 6px;
    padding: 0;
  }
  div {
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
    gap: 2px;
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) + 2px);
    background: var(--bg);
  }
  label {
    position: relative;
    display: grid;
    place-content: center;
    justify-items: center;
    min-height: var(--target);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    color: var(--muted);
    font-size: var(--text-sm);
    font-weight: 600;
    text-align: center;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    cursor: pointer;
    appearance: none;
  }
  small {
    font-size: var(--text-xs);
    font-weight: 400;
  }
  .chosen {
    background: var(--accent-soft);
    box-shadow: 0 0 0 1px var(--accent) inset;
    color: var(--ink);
  }
  .disabled {
    opacity: 0.45;
  }
</style>
