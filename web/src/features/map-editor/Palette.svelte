<!-- @component The map editor: its brushes, and the inspector of whatever has been tapped. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { useTable } from '../../table/table';
  import { Button, Segmented, Stepper, Toggle, type Item } from '../../ui';
  import { BRUSHES, type Tab } from './brushes';
  import MannerChoice from '../entries/MannerChoice.svelte';
  import CreatureOnMap from './CreatureOnMap.svelte';
  import CreatureOptions from './CreatureOptions.svelte';
  import { CreatureTool } from './creatureTool.svelte';
  import DungeonOptions from './dungeon/DungeonOptions.svelte';
  import FeatureInspector from './dungeon/FeatureInspector.svelte';
  import { idOf } from './dungeon/features';
  import { FeatureTool } from './dungeon/featureTool.svelte';
  import { GroundTool } from './groundTool.svelte';
  import Inspector from './Inspector.svelte';
  import MapButtons from './MapButtons.svelte';
  import WallOptions from './walls/WallOptions.svelte';
  import { WallTool } from './walls/wallTool.svelte';
  import { MapEditor, type Tool } from './editor.svelte';

  const table = useTable();
  const editor = new MapEditor(table);
  const { settings } = editor;
  const tools = {
    ground: new GroundTool(editor),
    walls: new WallTool(editor),
    dungeon: new FeatureTool(editor),
    creatures: new CreatureTool(editor),
  };
  let height = $state(0);

  const tabs: Item<Tab>[] = $derived([
    { value: 'ground', label: 'Ground' },
    { value: 'walls', label: 'Thin walls' },
    ...(editor.kit ? [{ value: 'dungeon' as const, label: 'Dungeon' }] : []),
  ]);
  const brush = $derived(settings.brushes[settings.tab]);
  const isOffered = (name: string) =>
    !['lift', 'cover'].includes(name) || (editor.board?.fog_of_war ?? true);
  const tool: Tool = $derived(
    brush === 'creature' || brush === 'group' ? tools.creatures : tools[settings.tab],
  );

  /** The tool in hand, for the map. */
  export const held = () => tool;

  const reset = () => Object.values(tools).forEach((each) => each.reset());
  $effect(() => {
    void [settings.tab, brush];
    untrack(reset);
  });
  $effect(() => {
    if (!isOffered(settings.brushes.ground)) settings.brushes.ground = 'room';
  });

  /** In a dialog, Escape closes only that. */
  function escape({ key, target }: KeyboardEvent) {
    if (key === 'Escape' && !(target as Element).closest('[role=dialog]')) reset();
  }
</script>

<svelte:window onkeydowncapture={escape} />

<section aria-label="Map editor" bind:offsetHeight={height}>
  <div class={['bar', settings.tab]}>
    <div class="tabs">
      <Segmented label="Brushes" hideLabel items={tabs} bind:value={settings.tab} />
    </div>
    <div class="row brushes" data-repeats>
      {#each Object.entries(BRUSHES[settings.tab]) as [name, { label, icon: Glyph }] (name)}
        {#if isOffered(name)}
          <button
            aria-pressed={brush === name}
            onclick={() => Object.assign(settings.brushes, { [settings.tab]: name })}
          >
            <Glyph size={18} />{label}
          </button>
        {/if}
      {/each}
    </div>
    <div class="row how">
      {#if tool === tools.creatures}
        <CreatureOptions {editor} tool={tools.creatures} />
      {:else if settings.tab === 'walls'}
        <WallOptions {editor} tool={tools.walls} />
      {:else if settings.tab === 'dungeon'}
        <DungeonOptions {editor} tool={tools.dungeon} />
      {:else if brush === 'room'}
        <p class="small muted">Drag from corner to corner.</p>
      {:else}
        {#if brush === 'height'}
          <Stepper label="Squares high" min={1} max={9} bind:value={settings.height} />
        {/if}
        <Toggle label="Fill blocks" bind:checked={settings.blocks} />
      {/if}
    </div>
    {#if settings.tab !== 'walls'}<div class="row whole"><MapButtons {editor} /></div>{/if}
    <div class="done">
      <Button variant="primary" onclick={() => (table.navigation.editingMap = false)}>Done</Button>
    </div>
  </div>
</section>

<div class="over" style:top="{height}px">
  {#each tools.dungeon.open ? [tools.dungeon.open] : [] as feature (idOf(feature))}
    <FeatureInspector {editor} tool={tools.dungeon} {feature} />
  {/each}
  {#each tools.creatures.open ? [tools.creatures.open] : [] as creature (creature.id)}
    <Inspector
      title={creature.name}
      square={creature.at ?? 'a1'}
      onremove={() => table.commands.run({ verb: 'remove', who: creature.id })}
      onclose={reset}
    >
      <CreatureOnMap {creature} />
      {#if !creature.hero}<MannerChoice {creature} />{/if}
    </Inspector>
  {/each}
</div>

<style>
  section {
    container-type: inline-size;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  /* The rows' heights are fixed, so that the map holds still from one brush to the next. */
  .bar {
    display: grid;
    grid-template: 'tabs brushes brushes brushes' 52px 'how how whole done' 52px / auto 1fr auto auto;
    align-items: center;
    gap: 0 var(--space-2);
    padding: var(--space-1) var(--space-2);
  }
  .tabs {
    grid-area: tabs;
    font-size: var(--text-sm);
    white-space: nowrap;
  }
  .brushes {
    grid-area: brushes;
    gap: 2px;
    overflow-x: auto;
  }
  .brushes button {
    display: grid;
    flex: 1 0 auto;
    place-content: center;
    justify-items: center;
    min-width: var(--target);
    min-height: 48px;
    padding: 0 2px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    font-size: var(--text-xs);
    white-space: nowrap;
  }
  .brushes [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .how {
    grid-area: how;
    height: 100%;
    gap: var(--space-3);
    overflow: auto hidden;
  }
  .how > :global(div) {
    display: flex;
    flex: none;
    flex-direction: row;
    align-items: center;
    gap: var(--space-2);
  }
  .how :global(:is(label, button)) {
    flex: none;
    white-space: nowrap;
  }
  .how :global(.control) {
    max-width: 190px;
  }
  .how :global(p) {
    flex: 1 0 150px;
    line-height: 1.2;
  }
  .whole {
    grid-area: whole;
    justify-content: end;
    gap: 0;
  }
  .done {
    grid-area: done;
  }
  .over {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  @container (max-width: 719px) {
    .bar {
      grid-template:
        'tabs tabs done' 54px 'brushes brushes brushes' 52px 'how whole whole' 52px
        / minmax(0, 1fr) auto auto;
    }
    .walls {
      grid-template-areas: 'tabs tabs done' 'brushes brushes brushes' 'how how how';
    }
    .dungeon {
      grid-template-areas: 'tabs whole done' 'brushes brushes brushes' 'how how how';
    }
  }
  /* The brushes take two rows, so that none is out of sight. */
  @container (max-width: 539px) {
    .bar {
      grid-template-rows: 54px 90px 52px;
    }
    .dungeon {
      grid-template-areas: 'tabs tabs done' 'brushes brushes whole' 'how how how';
    }
    .dungeon .whole {
      flex-direction: column;
    }
    .brushes {
      flex-wrap: wrap;
    }
    .brushes button {
      flex-basis: var(--share, 17%);
      min-height: var(--target);
    }
    .ground {
      --share: 15%;
    }
    .walls {
      --share: 30%;
    }
    .how {
      gap: var(--space-2);
    }
    .how :global(.control) {
      max-width: 124px;
    }
    /* A menu's choice says what it is. Its label is left to screen readers. */
    .how :global(div:has(> .control) > label) {
      position: absolute;
      clip-path: inset(50%);
    }
    .how :global(p) {
      flex-basis: 90px;
      font-size: var(--text-xs);
    }
  }
</style>
