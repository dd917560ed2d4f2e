<!-- @component Standing answers, injuries, and what the GM can do to a creature's body. -->
<script lang="ts">
  import ArrowDownToLine from '@lucide/svelte/icons/arrow-down-to-line';
  import Plus from '@lucide/svelte/icons/plus';
  import { Change, Names, Section } from '../../../table';
  import { Button, Field, Segmented, Select, Stepper, titled, Toggle } from '../../../ui';
  import { useContent, useTable, type Sheet } from '../table';

  const STATUSES = ['prone', 'blind', 'grappled', 'silenced'];
  const items = (values: string[]) => values.map((value) => ({ value, label: titled(value) }));
  const ANSWERS = items(['always', 'ask', 'never']);
  const CONDITIONS = items(['up', 'dying', 'stable', 'out', 'dead']);
  const REACTIONS = { opportunity: 'Opportunity attacks', block: 'Block' };

  let { sheet }: { sheet: Sheet } = $props();
  const table = useTable();
  const content = useContent();
  const who = $derived(sheet.id);

  let squares = $state(2);
  let status = $state('');
  let rounds = $state(0);

  const set = (field: string, value: unknown) => table.run({ verb: 'set', who, field, value });
</script>

<Names
  {who}
  field="injuries"
  noun="Permanent Injury"
  title="Permanent Injuries"
  names={sheet.injuries}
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
            (answer) => table.run({ verb: 'reactions', who, [reaction]: answer })
          }
        />
      {/if}
    {/each}
  </Section>
{/if}
{#if table.isGm}
  <Section title="Statuses">
    {#snippet controls()}
      <Change
        title="Give a status"
        icon={Plus}
        submit="Give it"
        command={status.trim() ? { verb: 'status', who, status, rounds: rounds || null } : null}
      >
        <Field label="Status" placeholder="Blind, or one of your own" bind:value={status} />
        <Stepper label="Rounds, or 0 until it is ended" bind:value={rounds} />
      </Change>
      <Change
        title="A fall"
        icon={ArrowDownToLine}
        submit="Fall"
        command={{ verb: 'fall', who, squares }}
      >
        <Stepper label="Squares fallen" min={1} bind:value={squares} />
      </Change>
    {/snippet}
    <div class="row wrap">
      {#each new Set([...STATUSES, ...sheet.statuses]) as status (status)}
        {const off = $derived(sheet.statuses.includes(status))}
        <Button aria-pressed={off} onclick={() => table.run({ verb: 'status', who, status, off })}>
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
