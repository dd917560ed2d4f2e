<!-- @component What the GM can do to a character: tokens, statuses, Wounds, marks and fates. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import type { Without, WithVerb } from '../../../api/commands';
  import { Button, Dialog, IconButton } from '../../../ui';
  import { GiveStatus, type Revision } from '../../shared';
  import { useTable, type GameCommand, type Sheet } from '../table';
  import { MARKS, onMark } from '../talk/marks';

  type Intervention = WithVerb<GameCommand, 'token' | 'status' | 'mark' | 'fate'>;

  let { sheet }: { sheet: Sheet } = $props();
  const table = useTable();
  let open = $state(false);

  const FATES = {
    up: 'Up with 1 Vitality',
    wounded: 'Up, with a Wound',
    fallen: 'Down',
    dead: 'Dead',
  };
  const fates = $derived(
    (Object.entries(FATES) as [keyof typeof FATES, string][]).filter(
      ([fate]) => sheet.condition !== 'up' || fate === 'fallen' || fate === 'dead',
    ),
  );

  async function send(command: GameCommand | Revision<GameCommand>) {
    if (await table.commands.run(command)) open = false;
  }

  const run = (command: Without<Intervention, 'who'>) => send({ who: sheet.id, ...command });
</script>

<IconButton icon={Ellipsis} label="More for {sheet.name}" onclick={() => (open = true)} />

<Dialog title={sheet.name} bind:open>
  <div class="stack">
    <h3 class="eyebrow">Give</h3>
    <div class="row wrap">
      <Button onclick={() => run({ verb: 'token' })}>An advantage token</Button>
      <GiveStatus
        who={sheet.id}
        label="A status"
        ongive={(status, rounds) =>
          table.commands.run({ verb: 'status', who: sheet.id, status, rounds })}
        ongiven={() => (open = false)}
      />
      {#each MARKS as { kind, label } (kind)}
        <Button onclick={() => run({ verb: 'mark', kind })}>A {label}</Button>
      {/each}
    </div>
    {#each sheet.effects as { name }, index (index)}
      <div class="row">
        <p class="grow"><span class="eyebrow">Status</span> {name}</p>
        <Button variant="quiet" onclick={() => run({ verb: 'status', status: name, off: true })}>
          End
        </Button>
      </div>
    {/each}
    {#each MARKS as { kind, label, list } (kind)}
      {#each sheet[list] as { name, cause }, index (index)}
        <div class="row">
          <p class="grow">
            <span class="eyebrow">{label}</span>
            {name ?? `Not yet named (${cause})`}
          </p>
          {#if kind === 'wound'}
            <Button onclick={() => send(onMark('invoke', sheet, { kind, list }, index))}>
              Invoke
            </Button>
          {/if}
          <Button
            variant="quiet"
            onclick={() => send(onMark('clear', sheet, { kind, list }, index))}
          >
            Clear
          </Button>
        </div>
      {/each}
    {/each}
    <h3 class="eyebrow">Fate</h3>
    <div class="row wrap">
      {#each fates as [fate, label] (fate)}
        <Button
          variant={fate === 'dead' ? 'danger' : 'plain'}
          onclick={() => run({ verb: 'fate', fate })}
        >
          {label}
        </Button>
      {/each}
    </div>
  </div>
</Dialog>
