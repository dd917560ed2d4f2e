<!-- @component Provides the table to a shell, opens its connection, and reads events to screen readers. -->
<script lang="ts">
  import { onMount, untrack, type Component } from 'svelte';
  import type { LogEvent } from '../../api/types';
  import PageEffects from '../../features/effects/PageEffects.svelte';
  import { provideTimeline } from '../../features/effects/timeline.svelte';
  import FightSounds from '../../features/sound/FightSounds.svelte';
  import { brandingOf } from '../../games';
  import { provideTable, type Table } from '../../table/table';
  import { Boundary, titled, toasts } from '../../ui';

  let { table, Shell }: { table: Table; Shell: Component } = $props();
  provideTable(untrack(() => table));
  provideTimeline(untrack(() => table));

  onMount(() => {
    // On the root, so that dialogs and popovers take it too.
    const { dataset } = document.documentElement;
    dataset.accent = brandingOf(table.view.game).accent;
    const disconnect = table.connection.open();
    return () => {
      disconnect();
      table.resources.pictures.release();
      toasts.dismiss();
      delete dataset.accent;
    };
  });

  // A warning to the whole table, such as of a restore, greets everyone until play goes on.
  const latest = $derived(table.log.events.at(-1));
  const warning = $derived(latest?.kind === 'warning' && !latest.audience && latest.text);
  $effect(() => {
    if (warning) untrack(() => toasts.show({ message: `${warning}.`, tone: 'warn' }));
  });

  function spoken({ kind, by, text, sums, outcome }: LogEvent): string {
    const totals = sums.flatMap(({ label, total }) => (total === null ? [] : `${label} ${total}`));
    return [kind === 'chat' ? `${by} says: ${text}` : text, ...totals, titled(outcome ?? '')]
      .filter(Boolean)
      .join(', ');
  }
</script>

<Boundary version={table.changes}><Shell /></Boundary>
{#if !table.view.board}<PageEffects />{/if}
<FightSounds />
<div class="sr-only" aria-live="polite">
  {#each table.log.news as event (event)}<p>{spoken(event)}.</p>{/each}
</div>
