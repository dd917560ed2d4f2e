<!-- @component The selected creature's sheet, and what the GM can do to a creature of any game. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import LogOut from '@lucide/svelte/icons/log-out';
  import UserRound from '@lucide/svelte/icons/user-round';
  import MannerChoice from '../../features/entries/MannerChoice.svelte';
  import StatBlock from '../../features/entries/StatBlock.svelte';
  import CreatureOnMap from '../../features/map-editor/CreatureOnMap.svelte';
  import NewHero from '../../features/new-hero/NewHero.svelte';
  import SheetTools from '../../features/sheet-tools/SheetTools.svelte';
  import { useTable } from '../../table/table';
  import { useDraft } from '../../table/useDraft.svelte';
  import { Button, EmptyState, Segmented, Select, titled } from '../../ui';
  import TextValue from '../../widgets/TextValue.svelte';

  const table = useTable();
  const { Sheet } = table.game;
  const inPlay = !table.api.isSceneEditor;
  const selected = $derived(table.selection.selected);
  const { draft } = useDraft(() => 'foe-view', { shown: 'sheet' });
  const VIEWS = [
    { value: 'sheet', label: 'In full' },
    { value: 'block', label: 'Stat block' },
  ];

  const sides = $derived([
    ...new Set(['party', 'foes', ...table.creatures.map(({ side }) => side), 'others']),
  ]);
</script>

<!-- A field saves itself as it is removed. Unlike `key`, `each` then still gives it the old creature. -->
{#each selected ? [selected] : [] as creature (creature.id)}
  {const holder = $derived(
    table.view.seats.find(({ heroes }) => heroes.includes(creature.id))?.id ?? 'gm',
  )}
  {const set = (field: string, value: string) =>
    table.commands.run({ verb: 'set', who: creature.id, field, value })}
  {#if !creature.hero}
    <div class="foe stack">
      <Segmented label="How to show a foe" hideLabel items={VIEWS} bind:value={draft.shown} />
      {#if draft.shown === 'block'}<StatBlock of={{ who: creature.id }} />{/if}
    </div>
  {/if}
  {#if creature.hero || draft.shown === 'sheet'}<Sheet id={creature.id} />{/if}
  <section class="stack" aria-label="For the GM">
    <TextValue label="Name" value={creature.name} onsave={(name) => set('name', name)} />
    <div class="pair">
      <Select
        label="Side"
        items={sides.map((value) => ({ value, label: titled(value) }))}
        bind:value={() => creature.side, (side) => set('side', side)}
      />
      {#if creature.hero && inPlay}
        <Select
          label="Played by"
          items={table.view.seats
            .filter(({ role }) => role !== 'display')
            .map(({ id, name }) => ({ value: id, label: name }))}
          bind:value={
            () => holder,
            (seat) => table.commands.run({ verb: 'hand-over', who: creature.id, seat })
          }
        />
      {/if}
    </div>
    {#if !creature.hero}<MannerChoice {creature} />{/if}
    <TextValue
      label="Notes, for your eyes only"
      rows={3}
      value={creature.notes ?? ''}
      onsave={(notes) => set('notes', notes)}
    />
    {#if table.view.board}
      <details>
        <summary class="small">On the map: size, flight, light and group</summary>
        <div class="stack"><CreatureOnMap {creature} /></div>
      </details>
    {/if}
    <div class="pair">
      <Button
        icon={creature.hidden ? Eye : EyeOff}
        onclick={() =>
          table.commands.run({ verb: creature.hidden ? 'reveal' : 'hide', who: creature.id })}
      >
        {creature.hidden ? 'Reveal' : 'Hide'}
      </Button>
      {#if inPlay}
        <Button onclick={() => table.commands.run({ verb: 'bench', who: creature.id })}>
          Bench
        </Button>
      {/if}
      <Button
        variant="danger"
        icon={LogOut}
        onclick={() => table.commands.run({ verb: 'remove', who: creature.id })}
      >
        Remove
      </Button>
    </div>
    <SheetTools {creature} />
    <NewHero label="Make a new hero" />
  </section>
{:else}
  <EmptyState
    icon={UserRound}
    title="Nobody is here"
    text="Bring someone in with Add foe, and their sheet appears here."
  >
    <NewHero label="Make a hero" />
  </EmptyState>
{/each}

<style>
  section {
    padding: var(--space-4);
    border-top: 1px solid var(--line);
  }
  .foe {
    padding: var(--space-3) var(--space-3) 0;
  }
  .foe:has(+ section) {
    padding-bottom: var(--space-3);
  }
  summary {
    align-content: center;
    min-height: var(--target);
    cursor: pointer;
  }
  .pair {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-2);
  }
</style>
