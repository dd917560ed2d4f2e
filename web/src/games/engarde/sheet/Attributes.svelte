<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-help';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Waves from '@lucide/svelte/icons/waves';
  import { Change, Line, Section } from '../../../table';
  import { IconButton, Segmented, Select, signed, Stepper, titled } from '../../../ui';
  import { ATTRIBUTES, useTable, type Sheet } from '../table';
  import { governs, type Attribute } from './content';
  import Tiles from './Tiles.svelte';

  let { sheet }: { sheet: Sheet } = $props();
  const table = useTable();
  const who = $derived(sheet.id);
  const others = $derived(table.creatures.filter(({ id }) => id !== who));

  let helping = $state(false);
  let attribute = $state<Attribute>('brawn');
  let by = $state(-1);
  let hours = $state(24);
  let lender = $state('');

  const tiles = $derived(
    ATTRIBUTES.map((field) => {
      const value = sheet.base[field] ?? 0;
      const note = value === sheet[field] ? undefined : `base ${signed(value)}`;
      return { field, label: titled(field), value, shown: signed(sheet[field]), note };
    }),
  );

  function ending(until: number): string {
    const minutes = Math.ceil((until - table.view.seconds) / 60);
    const words = new Intl.RelativeTimeFormat('en-GB');
    return minutes < 120
      ? words.format(minutes, 'minute')
      : words.format(Math.round(minutes / 60), 'hour');
  }
</script>

{#snippet which()}
  <Segmented
    label="Attribute"
    columns={3}
    items={ATTRIBUTES.map((value) => ({ value, label: titled(value) }))}
    bind:value={attribute}
  />
  <Stepper label="For how many hours" min={1} bind:value={hours} />
{/snippet}

<Section title="Attributes">
  {#snippet controls()}
    {#if table.isGm}
      <Change
        title="Raise or lower for a time"
        description="To change one for good, tap its number on the sheet."
        icon={Hourglass}
        submit="Change it"
        onopen={() => (hours = 24)}
        command={by ? { verb: 'shift', who, attribute, by, span: `${hours}h` } : null}
      >
        {@render which()}
        <Stepper label="By" min={-10} max={10} bind:value={by} />
      </Change>
      <Change
        title="Borrow a point"
        icon={Waves}
        submit="Borrow it"
        onopen={() => ([hours, lender] = [1, others[0]?.id ?? ''])}
        command={lender ? { verb: 'borrow', who, lender, attribute, span: `${hours}h` } : null}
      >
        {@render which()}
        <Select
          label="From"
          items={others.map(({ id, name }) => ({ value: id, label: name }))}
          bind:value={lender}
        />
      </Change>
    {/if}
    <IconButton
      icon={CircleHelp}
      label="What each governs"
      aria-pressed={helping}
      onclick={() => (helping = !helping)}
    />
  {/snippet}
  <Tiles {who} {tiles} />
  {#if helping}
    {#each ATTRIBUTES as name (name)}
      <Line name={titled(name)} note={governs(table.rules.current, name)} />
    {/each}
  {/if}
  {#each sheet.shifts as shift, index (index)}
    <Line
      name="{titled(shift.attribute)} {signed(shift.by)}"
      note="{shift.cause} · ends {ending(shift.until)}"
    />
  {/each}
</Section>
