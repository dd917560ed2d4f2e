<!-- @component The page that is open in the Journal tab, to read or to write in. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import ListTree from '@lucide/svelte/icons/list-tree';
  import { untrack } from 'svelte';
  import { useTable } from '../../table/table';
  import { Button, IconButton, lazy, toasts } from '../../ui';
  import Prose from '../text/Prose.svelte';
  import Backlinks from './Backlinks.svelte';
  import { showRefusal, useJournal } from './journal.svelte';
  import Menu from './Menu.svelte';
  import { mayWriteIn, textOf, tickableOf } from './pageTexts';
  import PageVersions from './PageVersions.svelte';
  import PlaceDialog from './PlaceDialog.svelte';
  import Properties from './Properties.svelte';
  import { EVERYONE, GM, readersOf } from './readers';
  import Reveal from './Reveal.svelte';
  import { usePage } from './usePage.svelte';

  const props: { id: string } = $props();
  const id = untrack(() => props.id); // Another page gets another component.

  const TextEditor = lazy(() => import('../text-editor/TextEditor.svelte'));
  const table = useTable();
  const journal = useJournal();
  const { place } = journal;
  const text = textOf(table, id);
  const fetched = usePage(id, text);
  const page = $derived(fetched.current);
  const mayWrite = $derived(!!page && mayWriteIn(table, page));
  const editing = $derived(mayWrite && place.at.editing);
  let dialog = $state<'place' | 'versions'>();
  const onclose = () => (dialog = undefined);

  function toggleEditing() {
    place.at.editing = !editing;
    void text.save();
  }

  function press(event: KeyboardEvent) {
    if (event.key !== 'e' || !(event.ctrlKey || event.metaKey) || !mayWrite) return;
    event.preventDefault();
    toggleEditing();
  }

  const bringBack = () => journal.change(id, { discarded: false }).catch(showRefusal);

  async function discard() {
    const message = `${page?.title} is discarded.`;
    await journal.change(id, { discarded: true });
    toasts.show({ message, action: { label: 'Undo', run: bringBack } });
  }
</script>

<svelte:window onkeydown={press} />

<header class="row">
  <span class="to-list">
    <IconButton icon={ListTree} label="All pages" onclick={() => (place.at.opened = false)} />
  </span>
  <IconButton
    icon={ArrowLeft}
    label="Back"
    disabled={!place.canGo(-1)}
    onclick={() => place.go(-1)}
  />
  <IconButton
    icon={ArrowRight}
    label="Forward"
    disabled={!place.canGo(1)}
    onclick={() => place.go(1)}
  />
  <p class="grow small muted" role="status" aria-label="Saving">
    {#if !text.isSaved}{text.problem ? 'Not saved' : 'Saving…'}{:else if editing}Saved{/if}
  </p>
  {#if mayWrite}
    <Button variant={editing ? 'primary' : 'plain'} title="Ctrl E" onclick={toggleEditing}>
      {editing ? 'Done' : 'Edit'}
    </Button>
  {/if}
  {#if page && !page.discarded && (page.may_write || table.isGm)}
    <Menu
      label="More for this page"
      items={{
        'Rename or move': mayWrite && (() => (dialog = 'place')),
        'Earlier versions': () => (dialog = 'versions'),
        Discard: () => discard().catch(showRefusal),
      }}
    />
  {/if}
</header>

{#if text.problem}<p class="notice problem small" role="alert">{text.problem}</p>{/if}
{#if page?.discarded}
  <p class="notice row small">
    <span class="grow">This page is discarded.</span>
    <Button onclick={bringBack}>Bring it back</Button>
  </p>
{/if}

<div class="scroller">
  {#if page}
    <article aria-label={page.title}>
      {#if page.folder}<p class="eyebrow">{page.folder.replaceAll('/', ' / ')}</p>{/if}
      <h2>{page.title}</h2>
      <div class="about row wrap">
        {#if table.isGm && page.owner === GM && !page.discarded}
          <Reveal {page} before={() => text.flush()} />
          {#if editing && page.revealed.length}<span class="small muted">
              They see it change as you type.
            </span>{/if}
        {:else if !page.discarded}
          <span class="small muted">{readersOf(page, table.view)}</span>
        {/if}
      </div>
      {#if editing}
        <TextEditor
          label="The page’s text"
          text={text.text}
          isGms={page.owner === GM}
          ontype={(typed) => journal.type(id, typed)}
        />
      {:else}
        <Properties {page} />
        <Prose
          nodes={page.nodes}
          anchor={place.at.anchor}
          tickable={tickableOf(table, page)}
          home={{ folder: page.folder, shared: page.owner === EVERYONE }}
          openPage={(id, anchor) => place.open(id, { anchor })}
        />
        {#if !page.nodes.length}<p class="muted">This page is empty.</p>{/if}
        <Backlinks {page} />
      {/if}
    </article>
  {:else if page === null}
    <article><p class="muted">This page is no longer there for you to read.</p></article>
  {/if}
</div>

{#if page && dialog === 'place'}
  <PlaceDialog
    heading="Rename or move the page"
    submit="Save"
    draftName="place.{id}"
    initial={{ title: page.title, folder: page.folder }}
    onsubmit={(change) => journal.change(id, change)}
    {onclose}
  />
{:else if page && dialog === 'versions'}
  <PageVersions {page} {onclose} />
{/if}
