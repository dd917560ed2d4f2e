<!-- @component A labelled line of text, or several lines with `rows`. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
    hint?: string;
    error?: string;
    rows?: number;
  }

  let { label, value = $bindable(), hint, error, rows, ...rest }: Props = $props();
  const id = $props.id();
  const note = $derived(error || hint);
  const shared = $derived({
    id,
    class: 'control',
    'aria-invalid': !!error,
    'aria-describedby': note ? `${id}-note` : undefined,
  });
</script>

<div>
  <label class="eyebrow" for={id}>{label}</label>
  {#if rows}
    <textarea
      {...shared}
      {rows}
      placeholder={rest.placeholder}
      maxlength={rest.maxlength}
      bind:value></textarea>
  {:else}
    <input autocomplete="off" {...rest} {...shared} bind:value />
  {/if}
  {#if note}
    <p id="{id}-note" class={['small', error ? 'error' : 'muted']} aria-live="polite">{note}</p>
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: 6px;
  }
  .error {
    color: var(--bad);
  }
</style>
