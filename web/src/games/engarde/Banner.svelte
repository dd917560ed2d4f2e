<!-- @component For the shared display, between fights: the week's story, or else the chronicle. -->
<script lang="ts">
  import { useTable } from './table';

  const table = useTable();
  const week = $derived(table.view.in_session ? undefined : table.view.weeks.at(-1));
  const lines = $derived(
    week && Object.keys(week.doings).length
      ? Object.entries(week.doings).map(
          ([who, { text }]) => `${table.creature(who)?.name}: ${text}`,
        )
      : table.view.chronicle.slice(-4).map(({ text }) => text),
  );
</script>

{#if lines.length}
  <section class="stack" aria-label="The story so far">
    <h2 class="eyebrow">{week ? `Week ${week.number}` : 'The story so far'}</h2>
    {#each lines as line, index (index)}<p class="display">{line}</p>{/each}
  </section>
{/if}
