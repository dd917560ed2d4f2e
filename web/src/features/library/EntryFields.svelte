<!-- @component All of an entry's form: its main fields, its rules, its folded groups, and then its tags. -->
<script lang="ts">
  import type { Kind } from '../../api/types';
  import { useTable } from '../../table/table';
  import { isRuleField } from '../homebrew/rules';
  import RulesEditor from '../homebrew/RulesEditor.svelte';
  import type { Content, Values } from '../entries/entries';
  import DrawingField from '../drawings/DrawingField.svelte';
  import Fields from '../entry-fields/Fields.svelte';
  import { arranged } from '../entry-fields/layout';
  import MoreFields from '../entry-fields/MoreFields.svelte';
  import RowsEditor from '../random-tables/RowsEditor.svelte';

  interface Props {
    path: string;
    kind: Kind;
    content: Content;
    values: Values;
    /** The name that the library has the entry under, if it has it. */
    was?: string;
    /** The key of the field that the server refused. */
    faulty?: string;
    /** It is made for its rules, so their menu is open from the start. */
    eager?: boolean;
    onchange: (values: Values) => void;
  }

  let { kind, was, faulty, eager, ...shared }: Props = $props();
  const { forms } = useTable().game;
  const tags = $derived(kind.fields.filter(({ key }) => key === 'tags'));
  const rows = $derived(kind.key === 'tables' && kind.fields.find(({ key }) => key === 'rows'));
  const own = $derived(
    kind.fields.filter(
      (each) =>
        !isRuleField(each) && !tags.includes(each) && each !== rows && each.key !== 'drawing',
    ),
  );
  const layout = $derived(arranged(own, forms?.[kind.key]));
</script>

<div class="stack">
  {#each layout.rows as fields, index (index)}<Fields {...shared} {faulty} {fields} />{/each}
  {#if rows}<RowsEditor {...shared} {kind} {was} field={rows} />{/if}
  {#if kind.fields.some(isRuleField)}<RulesEditor {...shared} {kind} {was} {eager} />{/if}
  {#if layout.groups.length}
    <section>
      {#each layout.groups as group (group.label)}<MoreFields
          {...shared}
          {faulty}
          {...group}
        />{/each}
    </section>
  {/if}
  <DrawingField {kind} values={shared.values} onchange={shared.onchange} />
  <Fields {...shared} {faulty} fields={tags} />
</div>

<style>
  div {
    --gap: var(--space-4);
  }
</style>
