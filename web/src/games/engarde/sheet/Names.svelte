<!-- @component A list of names on the sheet, which the GM can add to and take from. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { Field, IconButton } from '../../../ui';
  import { useTable, type Sheet } from '../table';
  import Change from './Change.svelte';
  import Line from './Line.svelte';
  import Section from './Section.svelte';

  interface Props {
    sheet: Sheet;
    field: 'skills' | 'traits' | 'spells' | 'contacts' | 'prices';
    /** What one of them is called. */
    noun: string;
    known?: { name: string }[];
    note?: (name: string) => string | undefined;
  }

  let { sheet, field, noun, known = [], note }: Props = $props();
  const table = useTable();
  const id = $props.id();
  const names = $derived(sheet[field]);
  let typed = $state('');

  /** So that a comma in a name does not split it in two. */
  const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;
  const set = (all: string[]) => ({
    verb: 'set',
    who: sheet.id,
    field,
    value: all.map(quoted).join(','),
  });
</script>

{#if names.length || table.isGm}
  <Section title="{noun}s">
    {#snippet controls()}
      {#if table.isGm}
        <Change
          title="Add a {noun}"
          icon={Plus}
          submit="Add"
          onopen={() => (typed = '')}
          command={typed.trim() ? set([...names, typed.trim()]) : null}
        >
          <Field label={noun} list={id} bind:value={typed} />
          <datalist {id}>
            {#each known.filter(({ name }) => !names.includes(name)) as { name } (name)}
              <option value={name}></option>
            {/each}
          </datalist>
        </Change>
      {/if}
    {/snippet}
    {#each names as name, index (index)}
      <Line {name} note={note?.(name)}>
        {#if table.isGm}
          <IconButton
            icon={X}
            label="Take away {name}"
            onclick={() => table.run(set(names.filter((_, place) => place !== index)))}
          />
        {/if}
      </Line>
    {/each}
  </Section>
{/if}
