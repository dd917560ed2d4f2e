<script lang="ts">
  import LibraryBig from '@lucide/svelte/icons/library-big';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Kind, Use } from '../../api/types';
  import { useTable } from '../../table/table';
  import {
    Button,
    Chip,
    EmptyState,
    Field,
    searchable,
    searchFor,
    Select,
    titled,
    toasts,
  } from '../../ui';
  import ListDetail from '../../widgets/ListDetail.svelte';
  import ListRow from '../../widgets/ListRow.svelte';
  import { sentencesOf } from '../entries/sentences';
  import { Bookmark } from '../entries/bookmark';
  import {
    gist,
    ownFirst,
    tagsIn,
    type Content,
    type Entry,
    type Values,
  } from '../entries/entries';
  import EntryForm from './EntryForm.svelte';
  import LibraryFiles from './LibraryFiles.svelte';

  const table = useTable();
  const bookmark = new Bookmark(table.drafts);
  const { at } = bookmark;
  const fetchedContent = table.resources.contentAs<Content>();
  const uses = table.resources.fetched<Record<string, Record<string, Use[]>>>(
    'content/uses',
    () => table.view.stamp + table.view.scenes,
  );

  let scroller: HTMLElement;

  const kinds = $derived(table.resources.kinds.current ?? []);
  const content = $derived(fetchedContent.current ?? {});
  const kind = $derived(kinds.find(({ key }) => key === at.kind));
  const entry = $derived(content[at.kind]?.find(({ name }) => name === at.name));
  const opened = $derived(!!entry || at.name === '');
  const usesOf = $derived(new Map(Object.entries(uses.current?.[at.kind] ?? {})));

  const tags = $derived(tagsIn(content));
  const tag = $derived(tags.includes(at.tag) ? at.tag : '');
  const entries = $derived(Object.values(content).flat());
  const texts = $derived(new Map(entries.map((each) => [each, searchable(each)])));
  /** A search or a tag goes through every kind. */
  const searching = $derived(!!(at.query.trim() || tag));
  /** What the library held before the last import, by `idOf`. What has come since is listed first. */
  let beforeImport = $state.raw<Set<string>>();
  const idOf = (kind: string, { name }: Entry) => `${kind}/${name}`;
  const isNew = (kind: Kind, entry: Entry) => beforeImport?.has(idOf(kind.key, entry)) === false;
  const found = $derived.by(() => {
    const isFound = searchFor(at.query);
    return kinds
      .filter((each) => searching || each === kind)
      .map((kind) => ({
        kind,
        entries: ownFirst(content[kind.key] ?? [])
          .filter((each) => (!tag || each.tags.includes(tag)) && isFound(texts.get(each) ?? ''))
          .sort((a, b) => +isNew(kind, b) - +isNew(kind, a)),
      }))
      .filter(({ entries }) => entries.length);
  });

  function detailOf(kind: Kind, entry: Entry): string {
    const named = { kind: kind.key, name: entry.name };
    const rules = sentencesOf(table.resources.sentences.current, named).join(' · ');
    return [...entry.tags.map((tag) => `#${tag}`), rules || gist(kind, entry)].join(' ').trim();
  }

  function noteWhatIsHere() {
    const ids = Object.entries(content).flatMap(([key, all]) => all.map((each) => idOf(key, each)));
    beforeImport = new Set(ids);
    scroller.scrollTo({ top: 0 });
  }

  function duplicate(values: Values) {
    if (bookmark.begin(values)) return;
    const { write } = bookmark.page;
    const action = { label: 'Replace it with the copy', run: () => write(values) };
    toasts.show({ message: 'You had begun this one, and it is not saved yet.', action });
  }

  function openShelf(key: string) {
    at.query = at.tag = '';
    bookmark.open(key, null);
  }
</script>

<ListDetail title="Library" {opened} onback={() => (at.name = null)}>
  {#snippet tools()}
    <LibraryFiles {kind} onimporting={noteWhatIsHere} onfilled={openShelf} />
  {/snippet}
  {#snippet list()}
    <Field label="Search the library" type="search" bind:value={at.query} />
    {#if tags.length}
      <Select
        label="With the tag"
        items={['', ...tags].map((value) => ({ value, label: value || 'Any, or none' }))}
        bind:value={() => tag, (chosen) => (at.tag = chosen)}
      />
    {/if}
    {#if kind}
      <Select
        label="Shelf"
        items={kinds.map(({ key, label }) => ({
          value: key,
          label: `${label} (${content[key]?.length ?? 0})`,
        }))}
        bind:value={() => at.kind, openShelf}
      />
      <div><Button block icon={Plus} onclick={() => (at.name = '')}>New {kind.one}</Button></div>
    {/if}
    <div class="entries" bind:this={scroller}>
      {#each found as { kind, entries } (kind.key)}
        {#if searching}<h3 class="eyebrow">{kind.label}</h3>{/if}
        <ul aria-label={kind.label}>
          {#each entries as each (each.name)}
            <ListRow
              name={titled(each.name)}
              detail={detailOf(kind, each)}
              drawing={table.resources.drawings.current?.[kind.key]?.[each.name]}
              current={each === entry}
              onclick={() => bookmark.open(kind.key, each.name)}
            >
              {#if bookmark.isUnsaved(kind.key, each.name)}<Chip tone="warn">Unsaved</Chip>
              {:else if isNew(kind, each)}<Chip tone="good">New</Chip>
              {:else if each.sample}<span class="sample muted">Sample</span>{/if}
            </ListRow>
          {/each}
        </ul>
      {:else}
        {#if kind && fetchedContent.current}
          <p class="small muted">
            {searching ? 'Nothing matches. Try fewer words.' : `Write the first ${kind.one}.`}
          </p>
        {/if}
      {/each}
    </div>
  {/snippet}
  {#if kind && opened}
    {#key bookmark.path}
      {const page = bookmark.page}
      <EntryForm
        {kind}
        {content}
        {entry}
        uses={usesOf.get(entry?.name ?? '') ?? []}
        draft={page.draft}
        ondraft={page.write}
        onsaving={page.beginSaving}
        oncopy={duplicate}
      />
    {/key}
  {:else}
    <EmptyState
      icon={LibraryBig}
      title="This table's own library"
      text="Choose an entry to read or change it, or write a new one. Undo takes back any change."
    />
  {/if}
</ListDetail>

<style>
  .entries {
    overflow-anchor: none;
    flex: 1;
    min-height: 120px;
    overflow-y: auto;
  }
  h3,
  p {
    padding: var(--space-3) var(--space-3) var(--space-1);
  }
  .sample {
    font-size: var(--text-xs);
  }
</style>
