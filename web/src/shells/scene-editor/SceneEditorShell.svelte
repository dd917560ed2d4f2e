<!-- @component Edits a prepared scene out of the players' sight. Every change is saved as it is made. -->
<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import Skull from '@lucide/svelte/icons/skull';
  import type { Command } from '../../api/commands';
  import AddMap from '../../features/map-editor/AddMap.svelte';
  import ThemeChoice from '../../features/stage/ThemeChoice.svelte';
  import Vista from '../../features/stage/Vista.svelte';
  import { MapInput } from '../../features/table-map/mapInput.svelte';
  import TableMap from '../../features/table-map/TableMap.svelte';
  import { router, scenesPageLink } from '../../router.svelte';
  import { useTable } from '../../table/table';
  import { Button, Chip, Dialog, EmptyState, titled } from '../../ui';
  import CreatureToken from '../../widgets/CreatureToken.svelte';
  import UndoButtons from '../../widgets/UndoButtons.svelte';
  import AddFoe from '../gm/AddFoe.svelte';
  import GmSheet from '../gm/GmSheet.svelte';

  const table = useTable();

  class PlacementInput extends MapInput {
    price = () => '';
    protected move(value: string, who: string): Command {
      return { verb: 'set', who, field: 'at', value };
    }

    override get reach() {
      return [];
    }

    override tap(square: string, creature: string | undefined) {
      if (creature) this.take(creature);
      else if (this.touched) void this.send(this.move(square, this.touched));
    }
  }

  const mapInput = new PlacementInput(table);
  let adding = $state(false);

  function leave() {
    const { route } = router;
    if (route.page === 'prepare') router.go(scenesPageLink(route.table, route.scene));
  }
</script>

<svelte:head><title>{table.view.name} · Tabard</title></svelte:head>

<div class="scene-editor">
  <header class="row wrap">
    <div class="grow">
      <h1 class="truncate">{table.view.name}</h1>
      <p class="small muted">Every change is saved. The players see none of this.</p>
    </div>
    <UndoButtons />
    <Button icon={Skull} onclick={() => (adding = true)}>Add foe</Button>
    <Button variant="primary" onclick={leave}>Back to the table</Button>
  </header>
  <nav aria-label="The cast">
    {#each table.creatures as creature (creature.id)}
      <button
        class="row"
        aria-current={creature === table.selection.selected}
        onclick={() => mapInput.take(creature.id)}
      >
        <CreatureToken {creature} size={36} />
        <span class="grow">
          <span class="display truncate">{creature.name}</span>
          <span class="small muted">{titled(creature.side)}</span>
        </span>
        {#if creature.hidden}<Chip>Hidden</Chip>{/if}
      </button>
    {/each}
  </nav>
  <main>
    {#if table.view.board}
      <TableMap {mapInput} preparing />
    {:else}
      <Vista theme={table.view.theme} />
      <EmptyState
        icon={MapIcon}
        title="No map"
        text="It plays well without one. Or sketch one, or bring a picture or a Universal VTT file."
      >
        <AddMap /><ThemeChoice worded />
      </EmptyState>
    {/if}
  </main>
  <aside aria-label="Sheet">
    {#if table.selection.selected?.hero}
      <p class="small muted">
        For a hero who is in the campaign, the scene keeps only their place. Change their sheet at
        the table.
      </p>
    {/if}
    <GmSheet />
  </aside>
</div>

{#if adding}
  <Dialog title="Bring someone in" onclose={() => (adding = false)}>
    <AddFoe done={() => (adding = false)} />
  </Dialog>
{/if}

<style>
  .scene-editor {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 210px minmax(0, 1fr) 340px;
    height: 100dvh;
  }

  header {
    grid-column: 1 / -1;
    padding: 6px var(--space-3);
    border-bottom: 2px dashed var(--accent);
    background: var(--surface);
  }

  header .grow {
    flex-basis: 260px;
  }

  h1 {
    font-size: 1.15rem;
  }

  nav,
  aside {
    position: relative;
    overflow-y: auto;
    background: var(--surface);
  }

  aside > p {
    padding: var(--space-3) var(--space-4) 0;
  }

  main {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: stretch;
    isolation: isolate;
  }

  nav button {
    width: 100%;
    padding: 6px var(--space-2);
    line-height: 1.25;
    text-align: left;
  }

  nav .truncate {
    display: block;
  }

  button[aria-current='true'] {
    background: var(--accent-soft);
  }

  @media (max-width: 899px) {
    .scene-editor {
      grid-template: auto auto 70dvh auto / minmax(0, 1fr);
      height: auto;
    }

    nav {
      display: flex;
    }

    nav button {
      flex: 0 0 170px;
    }
  }
</style>
