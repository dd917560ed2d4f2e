<!-- @component The tray of what waits for a name. A player is asked at once; the GM picks a moment. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { Naming, Strip } from '../../../table';
  import { Button } from '../../../ui';
  import { useTable, type View } from '../table';
  import { MARKS } from './marks';

  type Owed = View['owed'][number];
  const table = useTable();
  const { owed } = $derived(table.view);

  const keyOf = ({ who, kind, number }: Owed) => `${who} ${kind} ${number}`;
  const nameOf = ({ who }: Owed) => table.creature(who)?.name;
  const labelOf = ({ kind }: Owed) => MARKS.find((mark) => mark.kind === kind)?.label;

  let picked = $state<string>();
  const putOff = new SvelteSet<string>();
  const open = $derived(
    owed.find((each) => keyOf(each) === picked) ??
      owed.find((each) => !table.isGm && !putOff.has(keyOf(each))),
  );

  function question(each: Owed): string {
    if (each.kind !== 'memory') return `What is ${nameOf(each)}’s ${labelOf(each)}?`;
    return table.isGm ? `What does ${nameOf(each)} forget?` : 'What do you forget?';
  }

  async function settle({ who, kind, number }: Owed, verb: string, name?: string) {
    if (await table.run({ verb, who, kind, number, name })) picked = undefined;
  }

  function later(each: Owed) {
    putOff.add(keyOf(each));
    picked = undefined;
  }
</script>

{#if open}
  {#key keyOf(open)}
    <Strip label="Owed" lit>
      <div class="row">
        <div class="grow">
          <p class="eyebrow">{open.cause}</p>
          <h3>{question(open)}</h3>
        </div>
        {#if table.isGm}
          <Button variant="quiet" onclick={() => settle(open, 'clear')}>Let it go</Button>
        {/if}
        <Button variant="quiet" onclick={() => later(open)}>Later</Button>
      </div>
      <Naming ideas={open.suggestions} onname={(name) => settle(open, 'name', name)} />
    </Strip>
  {/key}
{:else if owed.length}
  <Strip label="Owed">
    <div class="row tray">
      <h3 class="eyebrow">Owed</h3>
      {#each owed as each (keyOf(each))}
        <Button title={each.cause} onclick={() => (picked = keyOf(each))}>
          {nameOf(each)}’s {labelOf(each)}
        </Button>
      {/each}
    </div>
  </Strip>
{/if}

<style>
  .tray {
    overflow-x: auto;
  }
  .tray h3 {
    flex: none;
  }
</style>
