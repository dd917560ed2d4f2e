<!-- @component What a hero has, owes and is owed. -->
<script lang="ts">
  import Coins from '@lucide/svelte/icons/coins';
  import Handshake from '@lucide/svelte/icons/handshake';
  import { Button, Select, Stepper, titled } from '../../../ui';
  import { Line, NameList, Section, useDraft } from '../../shared';
  import { CommandForm, itemsOf, useTable, type Sheet } from '../table';
  import Tiles from './Tiles.svelte';

  let { sheet }: { sheet: Sheet } = $props();
  const table = useTable();
  const who = $derived(sheet.id);
  const others = $derived(table.creatures.filter(({ id }) => id !== who));
  const { draft, discard } = useDraft(() => `pay.${who}`, { silver: 1, other: '' });
  const { silver, other } = $derived(draft);
</script>

<Section title="Fortunes">
  <Tiles
    {who}
    tiles={[
      { field: 'silver', label: 'Silver', value: sheet.silver },
      { field: 'favours', label: 'Favours', value: sheet.favours },
      { field: 'xp', label: 'XP', value: sheet.xp },
      { field: 'debt', label: 'Debt', value: sheet.debt, note: sheet.creditor },
    ]}
  />
  {#each Object.entries(sheet.trained) as [name, xp] (name)}
    <Line name="{xp} XP trained toward {titled(name)}" />
  {/each}
  {#if table.controls(who)}
    <div class="row wrap">
      {#if sheet.silver}
        <CommandForm
          title="Pay or give silver"
          label="Pay"
          icon={Coins}
          submit="Pay {silver} silver"
          onsent={discard}
          command={other ? { verb: 'give', who, other, silver } : { verb: 'pay', who, silver }}
        >
          <Stepper label="Silver" eager min={1} max={sheet.silver} bind:value={draft.silver} />
          <Select
            label="To"
            items={[{ value: '', label: 'Someone in the story' }, ...itemsOf(others)]}
            bind:value={draft.other}
          />
        </CommandForm>
      {/if}
      {#if sheet.favours}
        <Button icon={Handshake} onclick={() => table.commands.run({ verb: 'favour', who })}>
          Call in a favour
        </Button>
      {/if}
    </div>
  {/if}
</Section>
<NameList {sheet} namesOf={({ contacts }) => contacts} field="contacts" noun="Contact" />
{#if sheet.rumours.length}
  <Section title="Rumours">
    {#each sheet.rumours as name, index (index)}<Line {name} />{/each}
  </Section>
{/if}
