<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Skull from '@lucide/svelte/icons/skull';
  import type { Command } from '../../api/commands';
  import type { Kind, Use } from '../../api/types';
  import { useTable } from '../../table/table';
  import { Button, Chip, IconButton, titled, toasts } from '../../ui';
  import { explain } from '../../ui/errors';
  import TryButton from '../homebrew/TryButton.svelte';
  import {
    fault,
    filled,
    written,
    type Content,
    type Entry,
    type Values,
  } from '../entries/entries';
  import StatBlock from '../entries/StatBlock.svelte';
  import RollTable from '../random-tables/RollTable.svelte';
  import EntryFields from './EntryFields.svelte';
  import ForgetEntry from './ForgetEntry.svelte';
  import MakingEntries from './MakingEntries.svelte';
  import Uses from './Uses.svelte';

  interface Props {
    kind: Kind;
    content: Content;
    /** The entry as the table has it. A new one has none. */
    entry?: Entry;
    uses: Use[];
    /** What has been typed and not yet saved. */
    draft?: Values;
    ondraft: (values: Values | undefined) => void;
    /** Gives what to call with the entry's name, once it is saved. */
    onsaving: () => (name: string) => void;
    oncopy: (values: Values) => void;
  }

  let { kind, content, entry, uses, draft, ondraft, onsaving, oncopy }: Props = $props();
  const table = useTable();
  /** What was saved stands in for the entry until that has been fetched again. */
  let sent = $state.raw<{ values: Values; over: Entry }>();
  const values = $derived(
    draft ?? (sent && sent.over === entry ? sent.values : filled(kind.fields, entry)),
  );
  let refusal = $state<ReturnType<typeof fault>>();

  async function save(event: SubmitEvent) {
    event.preventDefault();
    try {
      const place = entry ? { was: entry.name } : { new: true };
      const command: Command = {
        verb: 'define',
        kind: kind.key,
        entry: written(values) as Values,
        ...place,
      };
      const saved = onsaving();
      const sending = entry && { values: filled(kind.fields, values), over: entry };
      const { result } = await table.commands.attempt(command);
      sent = sending;
      saved(result.name as string);
      refusal = undefined;
    } catch (error) {
      refusal = fault(kind, explain(error));
    }
  }

  async function bringIn(like: string) {
    if (!(await table.commands.run({ verb: 'add', like }))) return;
    const action = { label: 'See the scene', run: () => table.navigation.show() };
    toasts.show({ message: `${like} joins the scene.`, action });
  }
</script>

<form onsubmit={save} aria-label={entry?.name ?? `A new ${kind.one}`}>
  <header class="row wrap">
    <h2>{entry ? titled(entry.name) : `A new ${kind.one}`}</h2>
    <span class="grow">
      {#if entry?.sample}<Chip>Sample</Chip>{/if}
    </span>
    {#if entry}
      {const { name } = $derived(entry)}
      <IconButton
        icon={Copy}
        label="Duplicate"
        onclick={() => oncopy({ ...values, name: `${name} copy` })}
      />
      <ForgetEntry {kind} {name} {uses} />
    {/if}
  </header>
  <div class="fields stack">
    {#if entry && kind.key === 'bestiary'}<StatBlock of={{ entry: entry.name }} />{/if}
    {#if kind.help}<p class="small muted">{kind.help}</p>{/if}
    {#if uses.length}<Uses {uses} />{/if}
    <MakingEntries>
      <EntryFields
        path="{kind.key}/{entry?.name ?? ''}"
        {kind}
        was={entry?.name}
        {values}
        {content}
        faulty={refusal?.key}
        onchange={ondraft}
      />
    </MakingEntries>
  </div>
  <footer class="row wrap">
    <p class={['small grow', refusal ? 'refusal' : 'muted']} aria-live="polite">
      {#if refusal}{refusal.text}
      {:else if draft}Not saved yet.
      {:else if entry?.sample}Written for Tabard, not from the book. Edit it to make it yours.{/if}
    </p>
    {#if draft}
      <Button variant="quiet" onclick={() => ((refusal = undefined), ondraft(undefined))}>
        Cancel
      </Button>
    {:else if entry && kind.key === 'bestiary'}
      <Button icon={Skull} onclick={() => bringIn(entry.name)}>Add to the scene</Button>
    {:else if entry && kind.key === 'shops'}
      <Button onclick={() => table.commands.run({ verb: 'open-shop', name: entry.name })}>
        Open to the players
      </Button>
    {:else if entry && kind.key === 'tables'}
      <RollTable name={entry.name} />
    {/if}
    <TryButton {kind} {values} was={entry?.name} />
    <Button type="submit" variant="primary" disabled={!draft}>Save</Button>
  </footer>
</form>

<style>
  form {
    display: flex;
    flex-direction: column;
    min-height: 100%;
  }
  header,
  footer {
    padding: var(--space-2) var(--space-4);
  }
  header {
    min-height: 60px;
  }
  .fields {
    flex: 1;
    padding: 0 var(--space-4) var(--space-4);
  }
  footer {
    position: sticky;
    bottom: 0;
    justify-content: end;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
  .refusal {
    color: var(--bad);
  }
  /* A long remark takes a line of its own, and is not squeezed beside the buttons. */
  @container (max-width: 639px) {
    footer p {
      flex-basis: auto;
    }
  }
</style>
