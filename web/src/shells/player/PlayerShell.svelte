<script lang="ts">
  import BookDown from '@lucide/svelte/icons/book-down';
  import UserRound from '@lucide/svelte/icons/user-round';
  import { untrack } from 'svelte';
  import Guidance from '../../features/coach/Guidance.svelte';
  import Hints from '../../features/coach/Hints.svelte';
  import { hintsWanted } from '../../features/coach/wanted.svelte';
  import { journalTab } from '../../features/journal/tab';
  import NewHero from '../../features/new-hero/NewHero.svelte';
  import SheetTools from '../../features/sheet-tools/SheetTools.svelte';
  import { useTable } from '../../table/table';
  import { Button, Dialog, EmptyState, lazy, Toggle } from '../../ui';
  import TableLayout from '../TableLayout.svelte';
  import HeroPicker from './HeroPicker.svelte';
  import PlayerBar from './PlayerBar.svelte';

  const table = useTable();
  const { Builder, PlayerStage, Sheet, playerPages } = table.game;
  const hero = $derived(table.selection.actor);
  const spare = $derived(table.creatures.filter(({ id, hero }) => hero && !table.playerOf(id)));
  const inspected = $derived(table.creature(table.navigation.inspected));

  const OfflineCopy = lazy(() => import('../../features/offline-copy/OfflineCopy.svelte'));
  let copying = $state(false);

  for (const page of playerPages) {
    const waiting = $derived(page.attention?.(table.view));
    $effect(() => {
      if (waiting) untrack(() => table.view.round || table.navigation.show(page.label));
    });
  }
</script>

{#snippet keep()}
  <Button icon={BookDown} onclick={() => (copying = true)}>Keep a copy to read offline</Button>
{/snippet}

<TableLayout
  pages={hero ? playerPages : []}
  prepPages={hero || table.view.journal ? [journalTab] : []}
>
  {#snippet bar()}<PlayerBar /><Guidance />{/snippet}
  {#snippet notice()}<Hints />{/snippet}
  {#snippet stage()}
    {#if Builder && table.navigation.building}
      <Builder done={() => (table.navigation.building = false)} />
    {:else if hero && hero.condition !== 'dead'}
      <PlayerStage />
    {:else}
      <HeroPicker deadHero={hero?.name} />
    {/if}
  {/snippet}
  {#snippet sheet()}
    {#if hero}
      <!-- Whoever plays two heroes must not find a half-filled field turned to the other. -->
      {#each [hero.id] as id (id)}<Sheet {id} />{/each}
      <div class="another stack">
        <SheetTools creature={hero} />
        {#each spare as { id, name } (id)}
          <Button onclick={() => table.commands.run({ verb: 'claim', who: id })}>
            Play {name} as well
          </Button>
        {/each}
        {@render keep()}
        <NewHero label="Make another hero" />
        <Toggle label="Hints for a new player" bind:checked={hintsWanted.on} />
      </div>
    {:else}
      <EmptyState
        icon={UserRound}
        title="No hero yet"
        text="Choose one, and their sheet appears here."
      >
        {#if table.view.journal}{@render keep()}{/if}
      </EmptyState>
    {/if}
  {/snippet}
</TableLayout>

{#if copying}<OfflineCopy onclose={() => (copying = false)} />{/if}

{#if inspected}
  <Dialog title="A closer look" onclose={() => (table.navigation.inspected = null)}>
    <div class="sheet"><Sheet id={inspected.id} /></div>
  </Dialog>
{/if}

<style>
  .another {
    max-width: 560px;
    margin: auto;
    padding: 0 var(--space-4) var(--space-4);
  }
  /* A sheet brings its own padding. */
  .sheet {
    margin: 0 calc(-1 * var(--space-4)) calc(-1 * var(--space-4));
  }
</style>
