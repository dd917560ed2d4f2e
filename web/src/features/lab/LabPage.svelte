<script lang="ts">
  import type { Outline } from '../../api/types';
  import { useTable } from '../../table/table';
  import ListDetail from '../../widgets/ListDetail.svelte';
  import ListRow from '../../widgets/ListRow.svelte';
  import { settingOf } from '../scene-change/setting';
  import Asking from './Asking.svelte';
  import { hasFoes } from './scenes';

  const table = useTable();
  const scenes = $derived(table.resources.scenes.current);
  const isPeaceful = $derived(Object.values(table.view.creatures).every(({ hero }) => hero));
  /** Until the GM chooses, the lab opens on something that can be fought. */
  const scene = $derived(
    table.navigation.labScene === null && isPeaceful
      ? scenes?.find(hasFoes)
      : scenes?.find(({ id }) => id === table.navigation.labScene),
  );

  function open(each: Outline) {
    table.navigation.labScene = each.id;
    if (!hasFoes(each)) table.navigation.labQuestion = 'Make me a fight';
  }

  function summary(each: Outline): string {
    const fresh = hasFoes(each) ? 'Prepared' : 'No foes yet';
    const setting = settingOf(table, each) === 'as-left' ? 'As they left it' : fresh;
    return each.chapter ? `${each.chapter} · ${setting}` : setting;
  }
</script>

<ListDetail
  title="Lab"
  opened={table.navigation.labScene !== null}
  onback={() => (table.navigation.labScene = null)}
>
  {#snippet list()}
    <ul>
      <ListRow
        name="The table as it stands"
        detail={table.view.round ? `Round ${table.view.round}` : table.view.name}
        current={!scene}
        onclick={() => (table.navigation.labScene = '')}
      />
      {#each scenes ?? [] as each (each.id)}
        <ListRow
          name={each.name}
          detail={summary(each)}
          current={each === scene}
          onclick={() => open(each)}
        />
      {/each}
    </ul>
    <p class="small muted">
      The lab plays tonight’s party, hurt as it is, under this table’s rulings. Nothing here changes
      the game, and no player sees it.
    </p>
  {/snippet}
  {#if scenes}{#key scene?.id}<Asking {scene} />{/key}{/if}
</ListDetail>

<style>
  p {
    margin-top: auto;
    padding: var(--space-2) var(--space-3);
  }
</style>
