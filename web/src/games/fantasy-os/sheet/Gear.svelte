<!-- @component What a creature wields, wears and carries. Weapons change hands on the stage. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { Field, Select, Stepper, titled, Toggle } from '../../../ui';
  import {
    useDraft,
    Line,
    Section,
    SentenceList,
    StackControls,
    stackLabel,
    Wallet,
  } from '../../shared';
  import { CommandForm, orNone, useContent, useTable, type Sheet } from '../table';
  import { weaponFacts } from './facts';

  let { sheet }: { sheet: Sheet } = $props();
  const table = useTable();
  const content = useContent();
  const list = $props.id();
  const who = $derived(sheet.id);
  const inHand = $derived({ kind: 'weapons', name: sheet.weapon ?? '' });
  const mine = $derived(table.controls(who));
  const { weapons = [], armours = [], items = [] } = $derived({ ...content.current });
  const others = $derived(
    table.creatures.filter(({ id, side }) => id !== who && side === sheet.side),
  );
  const packing = useDraft(() => `pack.${who}`, { thing: '', count: 1 });
  const thing = $derived(packing.draft.thing.trim());

  const names = (entries: { name: string }[]) => entries.map(({ name }) => name);

  function note(name: string) {
    const weapon = weapons.find((each) => each.name === name);
    return weapon ? weaponFacts(weapon).join(', ') : items.find((each) => each.name === name)?.text;
  }
</script>

<Section title="Arms and armour">
  {#if table.isGm}
    <Select
      label="In hand"
      items={orNone(names(weapons), 'Bare hands')}
      bind:value={
        () => sheet.weapon ?? 'none',
        (value) => table.commands.run({ verb: 'set', who, field: 'weapon', value })
      }
    />
    <SentenceList entry={inHand} />
  {:else}
    <Line
      name={titled(sheet.weapon ?? 'bare hands')}
      note={note(sheet.weapon ?? '')}
      entry={inHand}
    />
  {/if}
  {#if sheet.offhand}<Line
      name={titled(sheet.offhand)}
      note="In the other hand"
      entry={{ kind: 'weapons', name: sheet.offhand }}
    />{/if}
  {#if mine}
    <div class="row worn">
      <div class="grow">
        <Select
          label="Armour"
          items={orNone(names(armours.filter(({ held }) => !held)), 'None')}
          bind:value={
            () => sheet.armour ?? 'none',
            (armour) => table.commands.run({ verb: 'equip', who, armour })
          }
        />
      </div>
      <Toggle
        label="Shield"
        bind:checked={
          () => sheet.shield, (shield) => table.commands.run({ verb: 'equip', who, shield })
        }
      />
    </div>
  {:else}
    <Line name="Armour: {titled(sheet.armour ?? 'none')}{sheet.shield ? ', and a shield' : ''}" />
  {/if}
  <SentenceList entry={{ kind: 'armours', name: sheet.armour ?? '' }} />
</Section>

<Section title="Carried">
  {#snippet controls()}
    {#if mine}
      <CommandForm
        title="Pack something"
        icon={Plus}
        submit="Pack it"
        onsent={packing.discard}
        command={thing ? { verb: 'pack', who, thing, count: packing.draft.count } : null}
      >
        <Field label="An item or a weapon" {list} bind:value={packing.draft.thing} />
        <datalist id={list}>
          {#each new Set(names([...items, ...weapons])) as name (name)}<option value={titled(name)}
            ></option>{/each}
        </datalist>
        <Stepper label="How many" eager min={1} max={500} bind:value={packing.draft.count} />
      </CommandForm>
    {/if}
  {/snippet}
  {#each sheet.stacks as stack (stack.name)}
    <Line
      name={stackLabel(stack)}
      note={note(stack.name)}
      entry={{ kind: 'items', name: stack.name }}
    >
      {#if mine}<StackControls {who} {stack} {others} giving="Give away" field="thing" />{/if}
    </Line>
  {:else}
    <p class="small muted">Nothing but what is in hand.</p>
  {/each}
  {#if table.view.money}<Wallet {who} />{/if}
</Section>

<style>
  .worn {
    align-items: end;
  }
</style>
