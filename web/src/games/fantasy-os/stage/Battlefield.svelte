<!-- @component The map, with the table's creatures on it and the server's options drawn over it. -->
<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import { BattleMap, reachOverlay, targetsOverlay, type MapToken } from '../../../map';
  import { sideTone } from '../../../table';
  import { Button, IconButton, titled } from '../../../ui';
  import { health, marks, useTable, type Creature } from '../table';
  import type { Aim } from './aim.svelte';
  import RollFlash from './RollFlash.svelte';

  let { aim }: { aim: Aim } = $props();
  const table = useTable();
  const { hand } = table;

  function tokenOf(creature: Creature): MapToken | [] {
    const { id, name, at, side, hidden, condition } = creature;
    if (!at) return [];
    return {
      id,
      name,
      at,
      hidden,
      tone: sideTone(side),
      outline: side === 'party' ? 'round' : side === 'foes' ? 'spiked' : 'hexagon',
      health: health(creature),

      description: [titled(side), titled(creature.health), ...marks(creature)].join(', '),
      active: id === table.view.turn,
      down: condition !== 'up',
      draggable: table.controls(id),
    };
  }

  const tokens = $derived(table.creatures.flatMap(tokenOf));
  const reach = $derived(reachOverlay(aim.shaded, 'AP'));
  const targets = $derived.by(() => {
    const open = hand.aiming?.choices.filter(({ obstacle }) => !obstacle) ?? [];
    const squares = open.map(({ square, creature }) => square ?? table.creature(creature)?.at);
    return targetsOverlay([...squares, aim.offer?.square].flatMap((square) => square ?? []));
  });

  /** A command's reply can come before the view that it makes, and the token waits for both. */
  let viewArrived = () => {};
  $effect(() => {
    void table.changes;
    viewArrived();
  });

  async function drop({ id }: MapToken, square: string) {
    const view = new Promise<void>((resolve) => (viewArrived = resolve));
    if (await aim.drop(id, square)) await view;
  }
</script>

{#if table.board.current}
  <BattleMap
    rows={table.board.current.rows}
    {tokens}
    selected={hand.actor?.id}
    follow={table.creature(table.view.turn)?.id ?? hand.actor?.id}
    overlays={[reach, targets]}
    ontap={(square, token) => aim.tap(square, token?.id)}
    onlift={({ id }) => aim.take(id)}
    ondrop={drop}
  />
{/if}
<RollFlash />
<div class="row tools">
  {#if table.isGm && table.view.round}
    <span class="plate">
      <IconButton
        icon={Hand}
        label="Place freely, ignoring the rules"
        aria-pressed={aim.freely}
        onclick={() => (aim.freely = !aim.freely)}
      />
    </span>
  {/if}
  {#if aim.offer}
    {const { label, cost, command } = $derived(aim.offer)}
    <Button variant="primary" onclick={() => aim.send(command)}>{label} · {cost}</Button>
  {:else if aim.walking}
    <p class="plate small" role="status">Tap a square, or drag there</p>
  {:else if aim.freely && table.view.round}<p class="plate small" role="status">
      Dragging costs no AP
    </p>
  {/if}
</div>

<style>
  .tools {
    position: absolute;
    bottom: var(--space-2);
    left: var(--space-2);
    max-width: calc(100% - 156px);
  }
  .plate {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--surface) 92%, transparent);
  }
  p {
    padding: var(--space-3);
    pointer-events: none;
  }
</style>
