<!-- @component A list of names on the sheet, which the GM can add to and take from. -->
<script lang="ts" generics="Sheet extends Creature">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { Creature } from '../../../api/types';
  import { Revision } from '../../../table/commandSender';
  import { useTable } from '../../../table/table';
  import { useDraft } from '../../../table/useDraft.svelte';
  import { Field, IconButton, placeNow } from '../../../ui';
  import CommandForm from '../../../widgets/CommandForm.svelte';
  import Line from './Line.svelte';
  import Section from './Section.svelte';

  interface Props {
    sheet: Sheet;
    field: string;
    namesOf: (sheet: Sheet) => string[];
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
    sheet,
    field,
    namesOf,
    granted = [],
    noun,
    title = `${noun}s`,
    kind,
    known = [],
    note,
  }: Props = $props();
  const table = useTable();
  const id = $props.id();
  const who = $derived(sheet.id);
  const names = $derived(namesOf(sheet));
  const { draft, discard } = useDraft(() => `names.${who}.${field}`, { typed: '' });

  const entryOf = (name: string) => (kind ? { kind, name } : undefined);

  /** So that a comma in a name does not split it in two. */
  const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;

  function revision(intent: unknown, change: (all: string[]) => string[] | null): Revision {
    const [list, read] = [{ who, field }, namesOf];
    return new Revision([list, intent], ({ creatures }) => {
      const latest = creatures[list.who] as Sheet | undefined;
      const all = latest && change(read(latest));
      return all ? { verb: 'set', ...list, value: all.map(quoted).join(',') } : null;
    });
  }

  const adding = (name: string) => revision(name, (all) => [...all, name]);
  const removing = (name: string, index: number) =>
    revision([name, index], (all) => {
      const place = placeNow(all, index, (each) => each === name);
      return place < 0 ? null : all.toSpliced(place, 1);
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
          command={draft.typed.trim() ? adding(draft.typed.trim()) : null}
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
            onclick={() => table.commands.run(removing(name, index))}
          />
        {/if}
      </Line>
    {/each}
  </Section>
{/if}
