<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Feather from '@lucide/svelte/icons/feather';
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import { useTable } from '../../table/table';
  import { Button, EmptyState, toasts, wide } from '../../ui';
  import { explain } from '../../ui/errors';
  import { download } from '../../widgets/files';
  import Chat from '../chat/Chat.svelte';
  import LogEntry from './LogEntry.svelte';

  const table = useTable();
  const { log, navigation } = table;
  const readOlder = () =>
    log.readOlder().catch((error) => toasts.show({ message: explain(error), tone: 'bad' }));
  /** Until something has happened, a GM has more use for the scene's notes. */
  const hasNotes = $derived(
    table.isGm &&
      wide.current &&
      table.resources.scenes.current?.some(({ in_play, notes }) => in_play && notes),
  );

  function showWantedEntry(list: Element) {
    if (!navigation.logEntry) return;
    const line = list.children[log.entries.findIndex(({ id }) => id === navigation.logEntry)];
    line?.scrollIntoView({ block: 'center' });
    line?.animate({ backgroundColor: ['var(--accent-soft)', 'var(--accent-soft)'] }, 3000);
    navigation.logEntry = null;
  }
</script>

<div class="panel">
  <!-- The shell announces new events, since this panel is not always open. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroll" role="log" aria-label="Log" aria-live="off" tabindex="0">
    <div class="stack">
      {#if log.entries.length > 1}
        <Button
          variant="quiet"
          icon={Download}
          onclick={() => download(table, 'story', table.view.campaign)}
        >
          Save the story
        </Button>
      {/if}
      {#if log.hasOlder}<Button variant="quiet" onclick={readOlder}>Show earlier</Button>{/if}
      <ol class="stack" {@attach showWantedEntry}>
        {#each log.entries as entry (entry.id)}<LogEntry {entry} />{/each}
      </ol>
      {#if log.entries.length === 1}
        <EmptyState icon={Feather} title="The story starts here">
          {#if hasNotes}
            <Button icon={NotebookPen} onclick={() => (navigation.panel = 'Notes')}>
              Read how this scene begins
            </Button>
          {:else}
            <p class="muted small">
              Every roll is spelled out in this log. Tap any part of a sum to read its rule.
            </p>
          {/if}
        </EmptyState>
      {/if}
    </div>
  </div>
  <Chat />
</div>

<style>
  .panel {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  /* Reversed, a column stays at its end as it grows, unless the reader has scrolled away. */
  .scroll {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    padding: var(--space-3);
    overflow: hidden auto;
    outline-offset: -2px;
  }
  .scroll > div {
    flex: 1 0 auto;
  }
  ol {
    gap: 6px;
  }
</style>
