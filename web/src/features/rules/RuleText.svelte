<script lang="ts">
  import type { Rule } from '../../api/types';
  import { useTable } from '../../table/table';
  import { Button, Chip, titled, Toggle, type Tone } from '../../ui';
  import SavedStepper from '../../widgets/SavedStepper.svelte';

  let { rule }: { rule: Rule } = $props();
  const table = useTable();
  const TONES: Record<Rule['source'], Tone> = {
    book: 'gold',
    publisher: 'good',
    ruling: 'tide',
    'house-rule': 'magic',
  };

  const shown = (value: Rule['value']) => (value === true ? 'on' : value === false ? 'off' : value);

  async function change(value: Rule['value']) {
    if (!rule.setting || value === null) return null;
    return table.commands.run({ verb: 'ruling', name: rule.setting, value });
  }
</script>

<article class="stack">
  <header class="row">
    <h3 class="grow">{rule.title}</h3>
    <Chip tone={TONES[rule.source]}>{titled(rule.source)}</Chip>
  </header>
  <p class="small">{rule.text}</p>
  {#if rule.setting}
    {#if table.isGm && typeof rule.value === 'boolean'}
      <Toggle label="Play with this rule" bind:checked={() => rule.value === true, change} />
    {:else if table.isGm}
      <SavedStepper label="At this table" min={-999} value={Number(rule.value)} onsave={change} />
    {/if}
    <div class="row wrap">
      <p class="small muted grow">
        Here it is {shown(rule.value)}; the default is {shown(rule.default)}.
      </p>
      {#if table.isGm && rule.value !== rule.default}
        <Button variant="quiet" onclick={() => change(rule.default)}>Back to the default</Button>
      {/if}
    </div>
  {/if}
</article>

<style>
  article {
    gap: var(--space-2);
  }
</style>
