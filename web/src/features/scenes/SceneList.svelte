<!-- @component The prepared scenes by chapter, and the discarded ones. Each tool appears once it is of use. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Outline } from '../../api/types';
  import { useTable } from '../../table/table';
  import { Chip, Field, searchable, searchFor } from '../../ui';
  import ListRow from '../../widgets/ListRow.svelte';
  import { chaptersOf, NO_CHAPTER } from './chapters';
  import { scenesPageState } from '../../widgets/sceneSelection';
  import { castOf, settingOf } from '../scene-change/setting';

  let { scenes, discarded, shown }: { scenes: Outline[]; discarded: Outline[]; shown?: Outline } =
    $props();

  const table = useTable();
  const page = scenesPageState(table);
  const FIT_AT_A_GLANCE = 7;
  let showingDiscarded = $state(false);

  const canSearch = $derived(scenes.length + discarded.length > FIT_AT_A_GLANCE);
  const query = $derived(canSearch ? page.query.trim() : '');
  const hasChapters = $derived(scenes.some(({ chapter }) => chapter));
  const chapters = $derived(chaptersOf(found(scenes)));
  const foundDiscarded = $derived(found(discarded));

  function found(among: Outline[]): Outline[] {
    if (!query) return among;
    const isFound = searchFor(query);
    return among.filter(({ name, chapter, notes, cast, as_left }) => {
      const met = [...cast, ...(as_left?.cast ?? [])].map((each) => each.name);
      return isFound(searchable([name, chapter, notes, met]));
    });
  }

  function summary(scene: Outline): string {
    const setting = settingOf(table, scene);
    const met = scene.in_play
      ? table.creatures.filter(({ hero, condition }) => !hero && condition === 'up').length
      : castOf(scene, setting).reduce((sum, { count }) => sum + count, 0);
    const note = setting === 'as-left' ? ' · as left' : scene.map ? ' · a map' : '';
    return `${met || 'Nobody'} to meet${note}`;
  }

  function fold(chapter: string) {
    const others = page.folded.filter((each) => each !== chapter);
    page.folded = others.length < page.folded.length ? others : [...others, chapter];
  }
</script>

{#snippet group(title: string, members: Outline[], open: boolean, toggle: () => void)}
  {const Chevron = $derived(open || query ? ChevronDown : ChevronRight)}
  {const played = $derived(members.filter((each) => each.played).length)}
  <h3>
    <button class="row" aria-expanded={open || !!query} disabled={!!query} onclick={toggle}>
      <Chevron size={16} />
      <span class="eyebrow grow truncate">{title}</span>
      <span class="eyebrow">
        {#if played}{played}<span class="sr-only"> played</span> /{/if}
        {members.length}
      </span>
    </button>
  </h3>
  {#if open || query}{@render rows(title, members)}{/if}
{/snippet}

{#snippet rows(label: string, members: Outline[])}
  <ul aria-label={label}>
    {#each members as scene (scene.id)}
      <ListRow
        name={scene.name}
        detail={summary(scene)}
        current={scene === shown}
        onclick={() => (page.chosen = scene.id)}
      >
        {#if scene.in_play}<Chip tone="accent">Now</Chip>
        {:else if scene.played}<span class="row muted" title="Played">
            <Check size={16} /><span class="sr-only">Played</span>
          </span>{/if}
      </ListRow>
    {/each}
  </ul>
{/snippet}

{#if canSearch}
  <Field
    label="Search the scenes"
    type="search"
    placeholder="Names, notes, foes"
    bind:value={page.query}
  />
{/if}
<div class="scenes">
  {#each chapters as { name, scenes: members } (name)}
    {#if hasChapters}
      {@render group(name || NO_CHAPTER, members, !page.folded.includes(name), () => fold(name))}
    {:else}
      {@render rows('Prepared scenes', members)}
    {/if}
  {:else}
    {#if query && !foundDiscarded.length}
      <p class="small muted">Nothing matches. Try fewer words.</p>
    {/if}
  {/each}
  {#if foundDiscarded.length}
    {@render group(
      'Discarded',
      foundDiscarded,
      showingDiscarded,
      () => (showingDiscarded = !showingDiscarded),
    )}
  {/if}
</div>
{#if scenes.length && !canSearch}
  <p class="small muted">
    Players see nothing of a scene until you go there. Their heroes come along as they are.
  </p>
{/if}

<style>
  .scenes {
    position: relative;
    flex: 1;
    min-height: 120px;
    overflow-y: auto;
    scroll-padding-top: var(--target);
  }
  h3 {
    position: sticky;
    top: 0;
    background: var(--bg);
  }
  button {
    gap: var(--space-1);
    width: 100%;
    min-height: var(--target);
    padding-right: var(--space-2);
    border-bottom: 1px solid var(--line);
    outline-offset: -2px;
    text-align: left;
  }
  p {
    padding: var(--space-2) var(--space-3);
  }
</style>
