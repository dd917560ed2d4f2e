<script lang="ts">
  import Desk from '../gm/Desk.svelte';
  import DeskRow from '../gm/DeskRow.svelte';
  import { useTable } from '../table.svelte';
  import Study from './Study.svelte';

  const table = useTable();
  const scenes = $derived(table.scenes.current?.filter(({ cast }) => cast.some((c) => !c.hero)));
  const scene = $derived(scenes?.find(({ name }) => name === table.studied)?.name);
</script>

<Desk title="Lab" opened={table.studied !== null} onback={() => (table.studied = null)}>
  {#snippet list()}
    <ul>
      <DeskRow
        name="The table as it stands"
        detail={table.view.round ? `Round ${table.view.round}` : table.view.name}
        current={!scene}
        onclick={() => (table.studied = '')}
      />
      {#each scenes ?? [] as { name } (name)}
        <DeskRow
          {name}
          detail="Prepared"
          current={name === scene}
          onclick={() => (table.studied = name)}
        />
      {/each}
    </ul>
    <p class="small muted">
      The lab plays tonight’s party, hurt as it is, under this table’s rulings. Nothing here changes
      the game, and no player sees it.
    </p>
  {/snippet}
  {#if scenes}{#key scene}<Study {scene} />{/key}{/if}
</Desk>

<style>
  p {
    margin-top: auto;
    padding: var(--space-2) var(--space-3);
  }
</style>
