<!-- @component What a creature wields, wears and carries. Weapons change hands on the stage. -->
<script lang="ts">
  import Gift from '@lucide/svelte/icons/gift';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { Change, Line, Section } from '../../../table';
  import { Field, IconButton, Select, titled, Toggle } from '../../../ui';
  import { orNone, useContent, useTable, type Sheet } from '../table';
  import { weaponFacts } from './facts';

  let { sheet }: { sheet: Sheet } = $props();
  const table = useTable();
  const content = useContent();
  const list = $props.id();
  const who = $derived(sheet.id);
  const mine = $derived(table.controls(who));
  const { weapons = [], armours = [], items = [] } = $derived({ ...content.current });
  const others = $derived(
    table.creatures.filter(({ id, side }) => id !== who && side === sheet.side),
  );
  let thing = $state('');
  let other = $state('');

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
        (value) => table.run({ verb: 'set', who, field: 'weapon', value })
      }
    />
  {:else}
    <Line name={titled(sheet.weapon ?? 'bare hands')} note={note(sheet.weapon ?? '')} />
  {/if}
  {#if sheet.offhand}<Line name={titled(sheet.offhand)} note="In the other hand" />{/if}
  {#if mine}
    <div class="row worn">
      <div class="grow">
        <Select
          label="Armour"
          items={orNone(names(armours.filter(({ held }) => !held)), 'None')}
          bind:value={
            () => sheet.armour ?? 'none', (armour) => table.run({ verb: 'equip', who, armour })
          }
        />
      </div>
      <Toggle
        label="Shield"
        bind:checked={() => sheet.shield, (shield) => table.run({ verb: 'equip', who, shield })}
      />
    </div>
  {:else}
    <Line name="Armour: {sheet.armour ?? 'none'}{sheet.shield ? ', and a shield' : ''}" />
  {/if}
</Section>

<Section title="Carried">
  {#snippet controls()}
    {#if mine}
      <Change
        title="Pack something"
        icon={Plus}
        submit="Pack it"
        onopen={() => (thing = '')}
        command={thing.trim() ? { verb: 'pack', who, thing: thing.trim() } : null}
      >
        <Field label="An item or a weapon" {list} bind:value={thing} />
        <datalist id={list}>
          {#each names([...items, ...weapons]) as value (value)}<option {value}></option>{/each}
        </datalist>
      </Change>
    {/if}
  {/snippet}
  {#each [...sheet.carries, ...sheet.items] as name, index (index)}
    <Line name={titled(name)} note={note(name)}>
      {#if mine}
        <Change
          title="Give away {name}"
          icon={Gift}
          submit="Give it"
          onopen={() => (other = others[0]?.id ?? '')}
          command={other ? { verb: 'give', who, other, thing: name } : null}
        >
          <Select
            label="To"
            items={others.map(({ id, name }) => ({ value: id, label: name }))}
            bind:value={other}
          />
        </Change>
        <IconButton
          icon={X}
          label="Part with {name}"
          onclick={() => table.run({ verb: 'unpack', who, thing: name })}
        />
      {/if}
    </Line>
  {:else}
    <p class="small muted">Nothing but what is in hand.</p>
  {/each}
</Section>

<style>
  .worn {
    align-items: end;
  }
</style>
