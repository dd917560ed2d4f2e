<script lang="ts" generics="Value">
  import { distinctItems } from '../lists';
  import type { Item } from '../types';

  let {
    label,
    value = $bindable(),
    items,
  }: { label: string; value: Value; items: Item<Value>[] } = $props();
  const id = $props.id();
</script>

<div>
  <label class="eyebrow" for={id}>{label}</label>
  <select {id} class="control" bind:value>
    {#each distinctItems(items) as item (item.value)}
      <option value={item.value} disabled={item.disabled}>{item.label}</option>
    {/each}
  </select>
</div>

<style>
  div {
    display: grid;
    gap: 6px;
  }
</style>
