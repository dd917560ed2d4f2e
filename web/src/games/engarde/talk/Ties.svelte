<!-- @component What a player keeps in mind while talking. -->
<script lang="ts">
  import { listed, titled } from '../../../ui';
  import { useTable, type Sheet } from '../table';

  let { hero }: { hero: Sheet } = $props();
  const table = useTable();
  const ties = $derived(
    Object.entries({
      Oath: hero.oath,
      Debt: hero.debt && `${hero.debt} silver to ${hero.creditor}`,
      Skills: listed(hero.usable_skills.map(titled)),
      Secret: table.view.secret,
    }).filter(([, words]) => words),
  );
</script>

<dl class="small">
  {#each ties as [label, words] (label)}
    <dt class="eyebrow">{label}</dt>
    <dd>{words}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: var(--space-1) var(--space-3);
    max-width: 560px;
    margin: 0 auto;
    padding: 0 var(--space-3) var(--space-3);
  }
</style>
