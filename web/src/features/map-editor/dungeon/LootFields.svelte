<!-- @component What a chest or a pile holds. -->
<script lang="ts">
  import Removable from '../../entry-fields/Removable.svelte';
  import type { FeatureForm } from './featureForm.svelte';
  import ItemChoice from './ItemChoice.svelte';

  let { form }: { form: FeatureForm } = $props();
  const loot = $derived((form.values.loot ?? []) as string[]);
</script>

<ItemChoice
  editor={form.editor}
  path={form.path}
  label="Loot"
  none="Add something…"
  onpick={(name) => name && form.set({ loot: [...loot, name], opened: false })}
/>
{#if loot.length}
  <ul class="row wrap">
    {#each loot as label, index (index)}
      <Removable {label} onremove={() => form.set({ loot: loot.toSpliced(index, 1) })} />
    {/each}
  </ul>
{/if}

<style>
  ul {
    gap: var(--space-1);
  }
</style>
