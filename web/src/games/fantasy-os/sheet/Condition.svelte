<!-- @component Standing answers, injuries, and what the GM can do to a creature's body. -->
<script lang="ts">
  import ArrowDownToLine from '@lucide/svelte/icons/arrow-down-to-line';
  import { Button, Segmented, Select, Stepper, titled, Toggle } from '../../../ui';
  import { useDraft, GiveStatus, NameList, Section } from '../../shared';
  import { CommandForm, useContent, useTable, type Sheet } from '../table';

  const STATUSES = ['prone', 'blind', 'grappled', 'silenced'];
  const items = (values: string[]) => values.map((value) => ({ value, label: titled(value) }));
  const ANSWERS = items(['always', 'ask', 'never']);
  const CONDITIONS = items(['up', 'dying', 'stable', 'out', 'dead']);
  const REACTIONS = { opportunity: 'Opportunity attacks', block: 'Block' };

  let { sheet }: { sheet: Sheet } = $props();
  const table = useTable();
  const content = useContent();
  const who = $derived(sheet.id);

  const fall = useDraft(() => `fall.${who}`, { squares: 2 });

  const set = (field: string, value: string | number | boolean) =>
    table.commands.run({ verb: 'set', who, field, value });
</script>

<NameList
  {sheet}
  field="injuries"
  noun="Permanent Injury"
  title="Permanent Injuries"
  namesOf={({ injuries }) => injuries}
  known={content.current?.injuries}
/>
{#if table.controls(who)}
  <Section title="Reactions">
    {#each ['opportunity', 'block'] as const as reaction (reaction)}
      {#if sheet[reaction]}
        <Segmented
          label={REACTIONS[reaction]}
          items={ANSWERS}
          bind:value={
            () => `${sheet[reaction]}`,
            (answer) => table.commands.run({ verb: 'reactions', who, [reaction]: answer })
          }
        />
      {/if}
    {/each}
  </Section>
{/if}
{#if table.isGm}
  <Section title="Statuses">
    {#snippet controls()}
      <GiveStatus
        {who}
        ongive={(status, rounds) => table.commands.run({ verb: 'status', who, status, rounds })}
      />
      <CommandForm
        title="A fall"
        icon={ArrowDownToLine}
        submit="Fall"
        command={{ verb: 'fall', who, ...fall.draft }}
        onsent={fall.discard}
      >
        <Stepper label="Squares fallen" min={1} bind:value={fall.draft.squares} />
      </CommandForm>
    {/snippet}
    <div class="row wrap">
      {#each new Set([...STATUSES, ...sheet.statuses]) as status (status)}
        {const off = $derived(sheet.statuses.includes(status))}
        <Button
          aria-pressed={off}
          onclick={() => table.commands.run({ verb: 'status', who, status, off })}
        >
          {titled(status)}
        </Button>
      {/each}
    </div>
    <Select
      label="Condition"
      items={CONDITIONS}
      bind:value={() => `${sheet.condition}`, (condition) => set('condition', condition)}
    />
    <Toggle
      label="A hero, who is dying at 0 HP"
      bind:checked={() => sheet.hero, (hero) => set('hero', hero)}
    />
  </Section>
{/if}
