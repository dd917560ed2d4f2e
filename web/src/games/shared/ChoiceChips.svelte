<!-- @component Chooses one of a few things, or none: a second tap deselects. -->
<script lang="ts">
  import { Button, type Item, distinctItems } from '../../ui';

  let {
    label,
    items,
    value = $bindable(),
  }: { label: string; items: Item[]; value: unknown } = $props();
</script>

<div class="row wrap" role="group" aria-label={label}>
  <span class="eyebrow" aria-hidden="true">{label}</span>
  {#each distinctItems(items) as item (item.value)}
    {const picked = $derived(value === item.value)}
    <Button aria-pressed={picked} onclick={() => (value = picked ? undefined : item.value)}>
      {item.label}
    </Button>
  {/each}
</div>

<style>
  div {
    gap: var(--space-1);
  }
  span {
    margin-right: var(--space-1);
  }
</style>
