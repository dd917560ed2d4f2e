<!-- @component A trap's numbers, and its effects in the form that the server describes. -->
<script lang="ts">
  import { Stepper, Toggle } from '../../../ui';
  import { filled, isGiven, written, type Content, type Values } from '../../entries/entries';
  import Fields from '../../entry-fields/Fields.svelte';
  import type { FeatureForm } from './featureForm.svelte';
  import { designOf } from './features';
  import TrapChoice from './TrapChoice.svelte';

  let { form }: { form: FeatureForm } = $props();
  const { editor } = $derived(form);
  const content = $derived((editor.table.resources.content.current ?? {}) as Content);
  const fields = $derived(editor.kit?.trap_fields ?? []);
  const values = $derived(filled(fields, form.values));
  /** A field that has been emptied stays empty while the focus is in it. */
  let emptied = $state.raw<Values>({});

  const NUMBERS = { notice: 'To find', disarm: 'To disarm' };
  const FATES = { found: 'Found', spent: 'Sprung or disarmed' };
  const rest = $derived(fields.filter(({ key }) => !(key in NUMBERS)));
  /** Those that any sample uses come first, and the others fold away. */
  const usual = $derived(rest.filter(({ key }) => editor.kit?.traps.some((each) => key in each)));
  const rarer = $derived(rest.filter((each) => !usual.includes(each)));

  function change(now: Values) {
    const shown = { ...values, ...emptied };
    const changed = fields.filter(({ key }) => now[key] !== shown[key]);
    emptied = Object.fromEntries(changed.flatMap(({ key }) => (now[key] ? [] : [[key, now[key]]])));
    form.type(
      Object.fromEntries(
        changed.map(({ key, default: blank }) => [key, written(now[key]) ?? blank]),
      ),
    );
    if (!document.activeElement?.matches('input, textarea')) void form.save();
  }
</script>

{#snippet some(fields: typeof rest)}
  <div onfocusout={() => (emptied = {})}>
    <Fields
      path={form.path}
      {fields}
      values={{ ...values, ...emptied }}
      {content}
      onchange={change}
    />
  </div>
{/snippet}

<TrapChoice
  {editor}
  label="Make it like"
  trap={designOf(form.values)}
  onpick={(trap) => form.set(filled(fields, trap))}
/>
<div class="pair">
  {#each Object.entries(NUMBERS) as [key, label] (key)}
    <Stepper
      {label}
      min={1}
      max={99}
      bind:value={() => Number(values[key]), (now) => form.set({ [key]: now })}
    />
  {/each}
</div>
{#each Object.entries(FATES) as [key, label] (key)}
  {#if form.values[key]}
    <Toggle {label} bind:checked={() => true, (now) => form.set({ [key]: now })} />
  {/if}
{/each}
{@render some(usual)}
{#if rarer.length}
  <details open={rarer.some((field) => isGiven(field, values)) || undefined}>
    <summary class="small">More effects</summary>
    {@render some(rarer)}
  </details>
{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }
  summary {
    align-content: center;
    min-height: var(--target);
    cursor: pointer;
  }
</style>
