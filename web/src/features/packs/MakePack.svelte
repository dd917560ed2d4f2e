<!-- @component Makes a pack in two steps: choosing, and then checking all that comes along. -->
<script lang="ts">
  import { requestBlob } from '../../api/http';
  import { saveFile } from '../../browser/saving';
  import { useTable } from '../../table/table';
  import { useDraft } from '../../table/useDraft.svelte';
  import { Button, Dialog, Field, searchable, searchFor, toasts } from '../../ui';
  import Groups from './Groups.svelte';
  import { inPlace, type PackItem } from './packs';
  import Tick from './Tick.svelte';

  let { choices, onclose }: { choices?: PackItem[]; onclose: () => void } = $props();

  const table = useTable();
  const { draft, discardAfter } = useDraft('new-pack', {
    chosen: [] as string[],
    /** Those that were only offered, and have been ticked in the second step. */
    taken: [] as string[],
    leftOut: [] as string[],
    name: table.view.campaign,
    author: '',
    licence: '',
    description: '',
  });
  let query = $state('');
  let contents = $state.raw<PackItem[]>();
  let busy = $state(false);

  const chosen = $derived(new Set(draft.chosen));
  const found = $derived.by(() => {
    const matches = searchFor(query);
    return choices?.filter(({ name, place, kind }) => matches(searchable([name, place, kind])));
  });
  // A draft may outlive something that it names.
  const present = $derived(new Set(choices?.map(({ key }) => key)));
  const order = $derived({
    chosen: [...draft.chosen, ...draft.taken].filter((key) => present.has(key)),
    left_out: draft.leftOut,
  });

  function toggled(keys: string[], items: PackItem[], on: boolean): string[] {
    const changed = new Set(items.map(({ key }) => key));
    return [...keys.filter((key) => !changed.has(key)), ...(on ? changed : [])];
  }

  function choose(items: PackItem[], on: boolean) {
    draft.chosen = toggled(draft.chosen, items, on);
    draft.taken = [];
  }

  function include(item: PackItem, on: boolean) {
    draft.leftOut = toggled(draft.leftOut, [item], !on);
    draft.taken = toggled(draft.taken, [item], on && item.need === 'offered');
    if (!on) draft.chosen = toggled(draft.chosen, [item], false);
    contents = contents?.map((each) => (each === item ? { ...item, included: on } : each));
    void attempt(gather);
  }

  async function gather() {
    const asked = order;
    const items = await table.api.post<PackItem[]>('packs/contents', asked);
    if (asked === order) contents = inPlace(items, contents ?? []);
  }

  async function save() {
    const { name, author, licence, description } = draft;
    const body = { ...order, label: { name, author, licence, description } };
    const path = table.api.path('packs/export');
    saveFile(await discardAfter(requestBlob(path, table.api.seat.key, body)), `${name}.pack.zip`);
    onclose();
  }

  async function attempt(work: () => Promise<void>) {
    busy = true;
    await work().catch(toasts.showError);
    busy = false;
  }
</script>

<!-- Each step has a dialog of its own, and so starts at its top. -->
{#key !contents}
  <Dialog
    title="Make a pack"
    description={contents
      ? 'All that is ticked goes in whole, with your notes and secrets.'
      : 'Tick what you want to give. Next you will see all that comes with it.'}
    {onclose}
  >
    <div class="stack">
      {#if contents}
        <Field label="Name" maxlength={80} bind:value={draft.name} />
        <Field label="Author" maxlength={200} bind:value={draft.author} />
        <Field
          label="Licence"
          hint="What others may do with it, such as CC BY 4.0."
          maxlength={200}
          bind:value={draft.licence}
        />
        <Field label="Description" rows={2} maxlength={2000} bind:value={draft.description} />
        <Groups things={contents} kindOf={({ kind }) => kind}>
          {#snippet row(item)}
            <Tick {item} checked={item.included} onchange={(on) => include(item, on)} />
          {/snippet}
        </Groups>
      {:else}
        <Field label="Find" type="search" bind:value={query} />
        <Groups things={found ?? []} kindOf={({ kind }) => kind}>
          {#snippet tools(items, kinds)}
            {const hasAll = $derived(items.every(({ key }) => chosen.has(key)))}
            <Button
              variant="quiet"
              aria-label="{hasAll ? 'None of the' : 'All'} {kinds}"
              onclick={() => choose(items, !hasAll)}
            >
              {hasAll ? 'None' : 'All'}
            </Button>
          {/snippet}
          {#snippet row(item)}
            <Tick {item} checked={chosen.has(item.key)} onchange={(on) => choose([item], on)} />
          {/snippet}
        </Groups>
        {#if found?.length === 0}
          <p class="muted">No scene, page or entry of your own was found.</p>
        {/if}
      {/if}
    </div>
    {#snippet footer()}
      {#if contents}
        <Button variant="quiet" onclick={() => (contents = undefined)}>Back</Button>
        <Button
          variant="primary"
          disabled={busy || !draft.name.trim() || !order.chosen.length}
          onclick={() => attempt(save)}
        >
          Save the pack
        </Button>
      {:else}
        <Button
          variant="primary"
          disabled={busy || !order.chosen.length}
          onclick={() => attempt(gather)}
        >
          Next
        </Button>
      {/if}
    {/snippet}
  </Dialog>
{/key}
