<!-- @component Two lists that choose a ruling, or a value of a creature or a library entry. -->
<script lang="ts">
  import { Select } from '../../../ui';
  import type { VariableMenu, Variable } from './variables.svelte';

  let {
    menu,
    name,
    onpick,
  }: { menu: VariableMenu; name: string; onpick: (picked: Variable) => void } = $props();

  const SORTS = { creatures: 'In the fight', library: 'In the library', rulings: 'At the table' };

  const id = $props.id();
  const subject = $derived(menu.find(name)?.subject);
  const items = $derived(subject?.variables.map(({ name, label }) => ({ value: name, label })));

  function pick(variable?: Variable) {
    if (variable) onpick(variable);
  }
</script>

<div class="stack">
  <label class="eyebrow" for={id}>Who or what</label>
  <select {id} class="control" bind:value={() => subject, (chosen) => pick(chosen?.variables[0])}>
    {#each Object.entries(SORTS) as [sort, label] (sort)}
      <optgroup {label}>
        {#each menu.subjects.filter((each) => each.sort === sort) as each (each.label + each.name)}
          <option value={each}>{each.label}</option>
        {/each}
      </optgroup>
    {/each}
  </select>
</div>
<Select
  label="Which value"
  items={items ?? []}
  bind:value={() => name, (chosen) => pick(menu.find(chosen)?.variable)}
/>

<style>
  div {
    --gap: var(--space-1);
  }
</style>
