<!-- @component A form's rarer fields. They are folded away unless one is filled in, or is at fault. -->
<script lang="ts">
  import { onMount, type ComponentProps } from 'svelte';
  import { isGiven } from '../entries/entries';
  import Fields from './Fields.svelte';

  const { label, ...props }: ComponentProps<typeof Fields> & { label: string } = $props();
  let details: HTMLDetailsElement;

  // Set on the element, since the browser must find it open to point at an invalid field.
  const unfold = () => void (details.open = true);

  onMount(() => {
    if (props.fields.some((field) => isGiven(field, props.values))) unfold();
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
  summary {
    padding: var(--space-3) 0;
    cursor: pointer;
  }
</style>
