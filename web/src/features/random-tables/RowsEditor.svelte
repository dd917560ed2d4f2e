<!-- @component A table's rows with their chances, and a box to type or paste more into. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { onDestroy } from 'svelte';
  import type { FormField, Kind } from '../../api/types';
  import { useTable } from '../../table/table';
  import { useDraft } from '../../table/useDraft.svelte';
  import { Button, Field, Select, toasts } from '../../ui';
  import type { Content, Values } from '../entries/entries';
  import { useChances } from './chances.svelte';
  import RowEditor from './RowEditor.svelte';

  const ROWS_A_PAGE = 100;

  interface Props {
    path: string;
    kind: Kind;
    field: FormField;
    content: Content;
    values: Values;
    was?: string;
    onchange: (values: Values) => void;
  }

  let { path, kind, field, content, values, was, onchange }: Props = $props();
  const table = useTable();
  const { draft } = useDraft(() => `library.${path}/pasted`, { text: '' });
  const verdict = useChances(() => ({ kind, values, was }));

  const rows = $derived((values.rows ?? []) as Values[]);
  const ranged = $derived(rows.some(({ range }) => range));
  const set = (rows: Values[]) => onchange({ ...values, rows });

  const pages = $derived(
    Array.from({ length: Math.ceil(rows.length / ROWS_A_PAGE) }, (_, page) => {
      const value = page * ROWS_A_PAGE;
      return { value, label: `${value + 1} to ${Math.min(value + ROWS_A_PAGE, rows.length)}` };
    }),
  );
  let wanted = $state(0);
  /** The place of the first row in sight. */
  const first = $derived(pages.findLast(({ value }) => value <= wanted)?.value ?? 0);

  function addRow() {
    wanted = rows.length;
    set([...rows, {}]);
  }

  let reading = $state(false);
  let closed = false;
  onDestroy(() => (closed = true));

  /** What is typed while the server reads stays in the box. So does all of it, if the form closes. */
  async function addPasted() {
    const { text } = draft;
    reading = true;
    try {
      const command = { verb: 'read-rows', text } as const;
      const read = await table.commands.query<{ rows: Values[]; dice: string | null }>(command);
      if (closed) return;
      onchange({ ...values, dice: values.dice || read.dice, rows: [...rows, ...read.rows] });
      if (draft.text.startsWith(text)) draft.text = draft.text.slice(text.length).trimStart();
    } catch (error) {
      toasts.showError(error);
    } finally {
      reading = false;
    }
  }
</script>

<section class="stack" aria-label="Rows">
  {#if rows.length}
    <h3 class="eyebrow">
      {ranged ? 'Ranges' : 'Weights'} and rows
      {#if verdict().dice}<span class="dice">· on {verdict().dice}</span>{/if}
    </h3>
    {#if pages.length > 1}
      <Select label="Show rows" items={pages} bind:value={() => first, (at) => (wanted = at)} />
    {/if}
    <ol>
      {#each rows.slice(first, first + ROWS_A_PAGE) as row, place (first + place)}
        {const index = $derived(first + place)}
        <RowEditor
          path="{path}/rows/{index}"
          number={index + 1}
          fields={field.fields}
          chance={verdict().chances?.[index]}
          {row}
          {ranged}
          {content}
          onchange={(now) => set(rows.map((each, n) => (n === index ? now : each)))}
          onremove={() => set(rows.filter((_, n) => n !== index))}
        />
      {/each}
    </ol>
    {#if verdict().fault}<p class="small fault" role="alert">{verdict().fault}</p>{/if}
    <div><Button icon={Plus} onclick={addRow}>Add a row</Button></div>
  {/if}
  <Field
    label="Type or paste {rows.length ? 'more' : 'its'} rows"
    rows={rows.length ? 2 : 6}
    placeholder={rows.length ? '' : '1-3 Nothing stirs\n4-5 1d4 wolves\n6 A pedlar, lost'}
    hint="One on each line, with or without ranges. Dice in them, such as 1d4, are rolled."
    bind:value={draft.text}
  />
  {#if draft.text.trim()}
    <div>
      <Button variant="primary" icon={Plus} disabled={reading} onclick={addPasted}>
        Add these rows
      </Button>
    </div>
  {/if}
</section>

<style>
  section {
    --gap: var(--space-2);
  }
  .dice {
    text-transform: none;
  }
  .fault {
    color: var(--bad);
  }
</style>
