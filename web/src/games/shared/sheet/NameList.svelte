<!-- @component A list of names on the sheet, which the GM can add to and take from. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { Command } from '../../../api/commands';
  import { useTable } from '../../../table/table';
  import { useDraft } from '../../../table/useDraft.svelte';
  import { Field, IconButton } from '../../../ui';
  import CommandForm from '../../../widgets/CommandForm.svelte';
  import Line from './Line.svelte';
  import Section from './Section.svelte';

  interface Props {
    who: string;
    field: string;
    names: string[];
    /** Others that it has from elsewhere, which cannot be taken away here. */
    granted?: string[];
    /** What one of them is called. */
    noun: string;
    title?: string;
    /** The kind of entry that they name, where that can have rules. */
    kind?: string;
    known?: { name: string }[];
    note?: (name: string) => string | undefined;
  }

  let {
    who,
    field,
    names,
    granted = [],
    noun,
    title = `${noun}s`,
    kind,
    known = [],
    note,
  }: Props = $props();
  const table = useTable();
  const id = $props.id();
  const { draft, discard } = useDraft(() => `names.${who}.${field}`, { typed: '' });

  const entryOf = (name: string) => (kind ? { kind, name } : undefined);

  /** So that a comma in a name does not split it in two. */
  const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;
  const set = (all: string[]): Command => ({
    verb: 'set',
    who,
    field,
    value: all.map(quoted).join(','),
  });
</script>

{#if names.length || granted.length || table.isGm}
  <Section {title}>
    {#snippet controls()}
      {#if table.isGm}
        <CommandForm
          title="Add a {noun}"
          icon={Plus}
          submit="Add"
          onsent={discard}
          command={draft.typed.trim() ? set([...names, draft.typed.trim()]) : null}
        >
          <Field label={noun} list={id} bind:value={draft.typed} />
          <datalist {id}>
            {#each known.filter(({ name }) => !names.includes(name)) as { name } (name)}
              <option value={name}></option>
            {/each}
          </datalist>
        </CommandForm>
      {/if}
    {/snippet}
    {#each new Set(granted) as name (name)}<Line
        {name}
        note={note?.(name)}
        entry={entryOf(name)}
      />{/each}
    {#each names as name, index (index)}
      <Line {name} note={note?.(name)} entry={entryOf(name)}>
        {#if table.isGm}
          <IconButton
            icon={X}
            label="Take away {name}"
            onclick={() => table.commands.run(set(names.filter((_, place) => place !== index)))}
          />
        {/if}
      </Line>
    {/each}
  </Section>
{/if}
