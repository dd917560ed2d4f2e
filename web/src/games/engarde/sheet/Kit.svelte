<script lang="ts">
  import HandHelping from '@lucide/svelte/icons/hand-helping';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { Change, Line, Section } from '../../../table';
  import { Field, IconButton, Select, Stepper } from '../../../ui';
  import { useTable, type Sheet } from '../table';

  let { sheet }: { sheet: Sheet } = $props();
  const table = useTable();
  const who = $derived(sheet.id);
  const others = $derived(table.creatures.filter(({ id }) => id !== who));
  let typed = $state('');
  let silver = $state(0);
  let other = $state('');
</script>

<Section title="Kit">
  {#snippet controls()}
    {#if table.controls(who)}
      <Change
        title="Pack an item"
        icon={Plus}
        submit={silver ? `Buy it for ${silver} silver` : 'Pack it'}
        onopen={() => ([typed, silver] = ['', 0])}
        command={typed.trim() ? { verb: 'pack', who, item: typed.trim(), silver } : null}
      >
        <Field label="Item" bind:value={typed} />
        <Stepper label="Price in silver" max={sheet.silver} bind:value={silver} />
      </Change>
    {/if}
  {/snippet}
  {#each sheet.kit as item, index (index)}
    <Line name={item}>
      {#if table.controls(who)}
        <Change
          title="Hand over {item}"
          icon={HandHelping}
          submit="Give it"
          onopen={() => (other = others[0]?.id ?? '')}
          command={other ? { verb: 'give', who, other, item } : null}
        >
          <Select
            label="To"
            items={others.map(({ id, name }) => ({ value: id, label: name }))}
            bind:value={other}
          />
        </Change>
        <IconButton
          icon={X}
          label="Part with {item}"
          onclick={() => table.run({ verb: 'unpack', who, item })}
        />
      {/if}
    </Line>
  {:else}
    <p class="small muted">Carrying nothing else.</p>
  {/each}
</Section>
