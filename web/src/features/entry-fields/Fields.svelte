<!-- @component A form's fields, drawn from the server's description of them. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { FormField } from '../../api/types';
  import { useTable } from '../../table/table';
  import { Button, titled, Toggle } from '../../ui';
  import { nextRow, tagsIn, type Content, type Values } from '../entries/entries';
  import Fields from './Fields.svelte';
  import Input from './Input.svelte';
  import ListInput from './ListInput.svelte';
  import MakeEntry from './MakeEntry.svelte';
  import Row from './Row.svelte';

  interface Props {
    /** Tells these fields from those of any other entry or group. */
    path: string;
    fields: FormField[];
    values: Values;
    onchange: (values: Values) => void;
    content: Content;
    /** The key of the field that the server refused. */
    faulty?: string;
    /** Why it was refused, to show beside it. */
    problem?: string;
    /** They share one line, in their own order, as far as there is room. */
    inline?: boolean;
  }

  let { path, fields, values, onchange, content, faulty, problem, inline }: Props = $props();
  const table = useTable();
  const form = $props.id();

  const isToggle = (field: FormField) => field.shape === 'switch' && field.default !== null;
  const isNumber = ({ shape }: FormField) => shape === 'whole' || shape === 'number';

  /** Columns, out of six. */
  function span(field: FormField): number {
    if (field.shape === 'prose' || field.shape === 'group') return 6;
    if (field.key === 'name') return 4;
    // A menu of phrases needs room for them.
    if (inline && field.required && field.shape === 'choice') return 4;
    if (field.many) return 3;
    return isNumber(field) && !field.help ? 1 : 2;
  }

  /** Like goes with like, so that rows line up. */
  function band(field: FormField): number {
    if (inline) return 0;
    if (field.shape === 'group' || field.key === 'notes') return 4;
    return field.many ? 3 : isToggle(field) ? 2 : isNumber(field) && fields.length > 4 ? 1 : 0;
  }

  function suggestionsFor({ key, names, role }: FormField): string[] {
    if (role === 'damage-type') return table.resources.vocabulary.current?.damage_types ?? [];
    if (key === 'tags') return tagsIn(content);
    return content[names ?? '']?.map(({ name }) => titled(name)) ?? [];
  }

  const bands = $derived(
    [0, 1, 2, 3, 4]
      .map((n) => fields.filter((each) => band(each) === n))
      .filter((each) => each.length),
  );
</script>

{#snippet group(field: FormField, set: (value: unknown) => void)}
  {const held = $derived(values[field.key])}
  <fieldset class="stack">
    <legend class="eyebrow">{field.label}</legend>
    {#if field.many}
      {const rows = $derived((held ?? []) as Values[])}
      {#each rows as row, index (index)}
        <Row
          label={field.label}
          number={index + 1}
          fields={field.fields}
          values={row}
          onremove={() => set(rows.filter((_, n) => n !== index))}
        >
          {#snippet controls(some, inline)}
            <Fields
              path="{path}/{field.key}/{index}"
              fields={some}
              values={row}
              {content}
              {inline}
              onchange={(now) => set(rows.map((each, n) => (n === index ? now : each)))}
            />
          {/snippet}
        </Row>
      {/each}
      <Button icon={Plus} onclick={() => set([...rows, nextRow(field.fields, rows)])}>
        Add one
      </Button>
    {:else}
      <Fields
        path="{path}/{field.key}"
        fields={field.fields}
        values={(held ?? {}) as Values}
        {content}
        onchange={set}
      />
    {/if}
  </fieldset>
{/snippet}

<div class="bands stack grow">
  {#each bands as members, index (index)}
    <div class={['band', { inline }]}>
      {#each members as field (field.key)}
        {const id = $derived(`${form}-${field.key}`)}
        {const value = $derived(values[field.key] ?? null)}
        {const set = (now: unknown) => onchange({ ...values, [field.key]: now })}
        {const suggestions = $derived(suggestionsFor(field))}
        <div class="field stack" style:--span={span(field)}>
          {#if field.shape === 'group'}
            {@render group(field, set)}
          {:else if isToggle(field)}
            <Toggle label={field.label} bind:checked={() => value === true, set} />
          {:else}
            <label class="eyebrow" for={id}>{field.label}</label>
            {#if field.many}
              <ListInput
                path="{path}/{field.key}"
                {id}
                {field}
                {suggestions}
                {content}
                bind:items={() => (value ?? []) as unknown[], set}
              />
            {:else}
              <Input
                {id}
                {field}
                {suggestions}
                invalid={faulty === field.key}
                bind:value={() => value, set}
              />
              <MakeEntry kind={field.names} name={value} {content} onmade={set} />
            {/if}
          {/if}
          {#if problem && faulty === field.key}<p id="{id}-help" class="problem" role="alert">
              {problem}
            </p>
          {:else if field.help}<p id="{id}-help" class="muted">{field.help}</p>{/if}
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  .bands {
    --gap: var(--space-4);
  }
  .band {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: var(--space-3);
  }
  .field {
    --gap: var(--space-1);
    grid-column: span var(--span);
  }
  label {
    letter-spacing: 0.03em;
    white-space: nowrap;
  }
  p {
    font-size: var(--text-xs);
  }
  fieldset {
    --gap: var(--space-2);
    min-width: 0;
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .problem {
    color: var(--bad);
  }
  .inline {
    display: flex;
    flex-wrap: wrap;
  }
  .inline > .field {
    flex: var(--span) 1 calc(var(--span) * 30px + 70px);
    min-width: 0;
  }
  @container (max-width: 639px) {
    .field {
      grid-column: span min(6, var(--span) * 3);
    }
  }
</style>
