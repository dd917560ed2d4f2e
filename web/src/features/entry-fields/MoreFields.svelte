<!-- @component A named group of a form's fields. It is folded until one of them is filled in, or is at fault. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { isGiven } from '../entries/entries';
  import Fields from './Fields.svelte';

  const { label, ...props }: ComponentProps<typeof Fields> & { label: string } = $props();
  let details: HTMLDetailsElement;

  // Set on the element, since the browser must find it open to point at an invalid field.
  const unfold = () => void (details.open = true);

  const isUsed = $derived(props.fields.some((field) => isGiven(field, props.values)));
  $effect(() => {
    if (isUsed) unfold();
  });
  $effect(() => {
    if (props.fields.some(({ key }) => key === props.faulty)) unfold();
  });
</script>

<details bind:this={details} oninvalidcapture={unfold}>
  <summary>{label}</summary>
  <Fields {...props} />
</details>

<style>
  details {
    border-bottom: 1px solid var(--line);
  }
  details:first-child {
    border-top: 1px solid var(--line);
  }
  details[open] {
    padding-bottom: var(--space-4);
  }
  summary {
    padding: var(--space-3) 0;
    cursor: pointer;
  }
</style>
