<!-- @component What a pack holds, beside what the campaign has, before anything is added. -->
<script lang="ts">
  import type { Schema } from '../../api/types';
  import { useTable } from '../../table/table';
  import { Button, Chip, Dialog, listed, toasts, Toggle } from '../../ui';
  import Conflicts from '../entries/Conflicts.svelte';
  import Groups from './Groups.svelte';
  import { exceptions, sending, tally, type Offer } from './packs';

  interface Props {
    offer: Offer;
    onback: () => void;
    onscene: (id: string) => void;
    onclose: () => void;
  }

  let { offer, onback, onscene, onclose }: Props = $props();

  const STATES = {
    new: { tone: 'good', words: 'New' },
    same: { tone: 'neutral', words: 'Already here' },
    clash: { tone: 'warn', words: 'Differs from yours' },
  } as const;

  const table = useTable();
  const { label, lines, newcomers, remarks } = $derived(offer.preview);
  const credit = $derived(
    [label.author && `By ${label.author}`, label.licence && `Licence: ${label.licence}`]
      .filter(Boolean)
      .join(' · '),
  );
  const isAllHere = $derived(lines.every(({ state }) => state === 'same'));
  let conflicts: Conflicts;
  let withHeroes = $state(false);
  let step = $state<'reading' | 'asking' | 'adding'>('reading');

  async function add() {
    step = 'asking';
    const kept = await conflicts.ask(lines.filter(({ state }) => state === 'clash'));
    step = kept ? 'adding' : 'reading';
    if (!kept) return;
    const keep_each = exceptions(lines, kept.keep_each);
    const fields = { keep: kept.keep, keep_each, heroes: `${withHeroes}` };
    try {
      const { counts, scenes } = await table.api.post<Schema<'AddedPack'>>(
        ...sending('packs', offer.source, fields),
      );
      toasts.show({ message: `Added ${tally(counts) || 'nothing'} from ${label.name}.` });
      if (scenes[0]) onscene(scenes[0]);
      onclose();
    } catch (error) {
      toasts.showError(error);
      step = 'reading';
    }
  }
</script>

{#if step !== 'asking'}
  <Dialog title={label.name} description={credit} {onclose}>
    <div class="stack">
      {#if label.description}<p>{label.description}</p>{/if}
      {#if isAllHere}
        <p class="muted">This campaign has all of it already.</p>
      {:else if newcomers.length}
        <Toggle label="Let {listed(newcomers)} join the party" bind:checked={withHeroes} />
        <p class="muted small">Otherwise your heroes take their places in these scenes.</p>
      {/if}
      <Groups things={lines} kindOf={({ word }) => word}>
        {#snippet row({ name, state })}
          <div class="row">
            <span class="grow">{name}</span>
            <Chip tone={STATES[state].tone}>{STATES[state].words}</Chip>
          </div>
        {/snippet}
      </Groups>
      <Groups
        things={remarks.map((each, number) => ({ ...each, key: `${number}` }))}
        kindOf={() => 'remark'}
      >
        {#snippet row({ path, why })}<p class="small"><b>{path}</b>: {why}</p>{/snippet}
      </Groups>
    </div>
    {#snippet footer()}
      <Button variant="quiet" onclick={onback}>Back</Button>
      <Button variant="primary" disabled={isAllHere || step === 'adding'} onclick={add}>
        {step === 'adding' ? 'Adding…' : 'Add to this campaign'}
      </Button>
    {/snippet}
  </Dialog>
{/if}
<!-- With both kept, the pack plays as its author made it, and nothing here changes. -->
<Conflicts bind:this={conflicts} usual="both" />
