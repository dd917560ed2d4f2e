<script lang="ts">
  import { Segmented } from '../../ui';
  import Aftermath from './Aftermath.svelte';
  import Many from './Many.svelte';
  import Stunt from './Stunt.svelte';

  let { done }: { done: () => void } = $props();

  const FORMS = { 'An action': Stunt, 'Many at once': Many, 'Rout and loot': Aftermath };
  const items = (Object.keys(FORMS) as (keyof typeof FORMS)[]).map((value) => ({
    value,
    label: value,
  }));

  let chosen = $state<keyof typeof FORMS>('An action');
  const Form = $derived(FORMS[chosen]);
</script>

<div class="stack">
  <Segmented label="What kind" hideLabel {items} bind:value={chosen} />
  <Form {done} />
</div>
