<!-- @component What has befallen a character: Wounds, lost memories, what is owed, Mythic prices. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { Button, capitalised, Field, IconButton, Segmented } from '../../../ui';
  import { useDraft, Line, NameList, Section } from '../../shared';
  import { CommandForm, useTable, type Sheet } from '../table';
  import { MARKS, onMark } from '../talk/marks';

  let { sheet }: { sheet: Sheet } = $props();
  const table = useTable();
  const who = $derived(sheet.id);

  const KINDS = MARKS.map(({ kind, label }) => ({ value: kind, label: capitalised(label) }));
  const marks = $derived(
    MARKS.flatMap(({ kind, label, list }) =>
      sheet[list].map((mark, index) => ({
        ...mark,
        kind,
        label: capitalised(label),
        list,
        index,
      })),
    ),
  );
  const { draft, discard } = useDraft(() => `mark.${who}`, {
    kind: 'wound' as (typeof KINDS)[number]['value'],
    name: '',
  });
</script>

<Section title="Wounds and marks">
  {#snippet controls()}
    {#if table.isGm}
      <CommandForm
        title="Add a Wound or mark"
        icon={Plus}
        submit="Add"
        onsent={discard}
        command={{ verb: 'mark', who, kind: draft.kind, name: draft.name.trim() || null }}
      >
        <Segmented label="Kind" columns={2} items={KINDS} bind:value={draft.kind} />
        <Field label="Its name" hint="Leave it empty to name it later." bind:value={draft.name} />
      </CommandForm>
    {/if}
  {/snippet}
  {#each marks as { name, cause, secret, kind, label, list, index } (`${kind} ${index}`)}
    <Line
      name={name ?? 'Not yet named'}
      note="{label} · {cause}{secret ? ' · Secret' : ''}"
      entry={kind === 'wound' && name ? { kind: 'wounds', name } : undefined}
    >
      {#if table.isGm}
        {#if kind === 'wound'}
          <Button
            variant="quiet"
            onclick={() => table.commands.run(onMark('invoke', sheet, { kind, list }, index))}
          >
            Invoke
          </Button>
        {/if}
        <IconButton
          icon={X}
          label="Clear {name ?? label}"
          onclick={() => table.commands.run(onMark('clear', sheet, { kind, list }, index))}
        />
      {/if}
    </Line>
  {:else}
    <p class="small muted">No Wounds, and nothing forgotten.</p>
  {/each}
</Section>
<NameList {sheet} namesOf={({ prices }) => prices} field="prices" noun="Mythic price" />
