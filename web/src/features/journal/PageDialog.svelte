<!-- @component A page to read without leaving the game. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { useTable } from '../../table/table';
  import { Button, Dialog } from '../../ui';
  import { JournalPlace } from '../text/journalPlace';
  import Prose from '../text/Prose.svelte';
  import { textOf, tickableOf } from './pageTexts';
  import { readersOf } from './readers';
  import { usePage } from './usePage.svelte';

  let { id, anchor }: { id: string; anchor?: string } = $props();
  const table = useTable();
  const text = untrack(() => textOf(table, id));
  const fetched = usePage(
    untrack(() => id),
    text,
  );
  const page = $derived(fetched.current);
  const onclose = () => (table.navigation.reading = null);
</script>

{#if page}
  <Dialog title={page.title} description={readersOf(page, table.view)} large {onclose}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it takes the focus, so the page opens at its top) -->
    <article tabindex="0" style:outline="none">
      <Prose nodes={page.nodes} {anchor} tickable={tickableOf(table, page)} />
    </article>
    {#if text.problem}<p class="small" style:color="var(--bad)" role="alert">{text.problem}</p>{/if}
    {#snippet footer()}
      <Button onclick={() => new JournalPlace(table).open(id, { anchor })}>
        Open in the journal
      </Button>
    {/snippet}
  </Dialog>
{:else if page === null}
  <Dialog title="A page" {onclose}><p class="muted">The GM has taken this page back.</p></Dialog>
{/if}
