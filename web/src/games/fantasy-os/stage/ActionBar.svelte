<!-- @component The actor's actions as priced tiles. Checks are on the sheet. -->
<script lang="ts">
  import ArrowUpFromLine from '@lucide/svelte/icons/arrow-up-from-line';
  import Check from '@lucide/svelte/icons/check';
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import Footprints from '@lucide/svelte/icons/footprints';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Sword from '@lucide/svelte/icons/sword';
  import Target from '@lucide/svelte/icons/target';
  import type { Action } from '../../../api/types';
  import { toasts, wide, type Icon } from '../../../ui';
  import { useTable } from '../table';
  import type { Aim } from './aim.svelte';

  const ICONS: Partial<Record<string, Icon>> = {
    attack: Sword,
    throw: Target,
    move: Footprints,
    'get-up': ArrowUpFromLine,
    door: DoorOpen,
    switch: Repeat,
    end: Check,
  };

  let { aim }: { aim: Aim } = $props();
  const table = useTable();
  const { hand } = table;
  const actions = $derived(hand.options?.actions.filter(({ group }) => group !== 'check') ?? []);
  const begun = $derived(aim.walking ? 'move' : hand.aiming?.id);

  /** The likeliest next step: an Attack with someone to hit, or the end when nothing is left. */
  const next = $derived.by(() => {
    const open = actions.filter(({ obstacle }) => !obstacle);
    const attack = open.find(({ id }) => id === 'attack');
    const isEnemy = (id: string | null) => table.creature(id)?.side !== hand.actor?.side;
    if (attack?.choices.some((each) => !each.obstacle && isEnemy(each.creature))) return attack;
    return open.length === 1 ? open[0] : undefined;
  });

  function tap(action: Action) {
    const { id, obstacle, command, choices } = action;
    const again = id === begun;
    aim.clear();
    hand.cancel();
    if (again) return;
    if (obstacle && !(table.isGm && obstacle.waivable)) {
      toasts.show({ message: obstacle.message, tone: 'warn' });
    } else if (command || choices.length) hand.begin(action);
    else if (id === 'move') aim.walking = true;
    else toasts.show({ message: 'There is nobody to aim that at.' });
  }
</script>

<div
  class={{ wide: wide.current }}
  style:--columns={Math.min(3, Math.ceil(actions.length / 2))}
  role="group"
  aria-label="What to do"
>
  {#each actions as action (action.id)}
    {const Glyph = $derived(ICONS[action.id] ?? Sparkles)}
    <button
      class={{ next: action === next && !begun, blocked: action.obstacle }}
      aria-pressed={action.id === begun}
      title={action.obstacle?.message ?? action.detail}
      onclick={() => tap(action)}
    >
      <span class="price">
        <Glyph size={20} />{#if action.cost}<small>{action.cost}</small>{/if}
      </span>
      <span class="grow"><b>{action.label}</b><small>{action.detail}</small></span>
      {#if action.obstacle}<span class="sr-only">{action.obstacle.message}</span>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 6px;
  }
  .wide {
    grid-template-columns: repeat(auto-fit, minmax(112px, 1fr));
  }
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    height: 62px;
    padding: 0 var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    line-height: 1.2;
    text-align: left;
    transition:
      border-color var(--quick),
      scale var(--quick);
  }
  button:active {
    scale: 0.97;
  }
  .price {
    display: grid;
    flex: none;
    justify-items: center;
    gap: 2px;
    min-width: 28px;
    color: var(--accent);
    font-weight: 650;
  }
  b {
    display: block;
    font-size: 0.9rem;
    font-weight: 650;
  }
  small {
    display: -webkit-box;
    overflow: hidden;
    color: var(--muted);
    font-size: var(--text-xs);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .blocked {
    border-style: dashed;
    background: none;
  }
  .blocked :is(b, .price) {
    color: var(--muted);
  }
  .next {
    border-color: var(--accent);
    background: var(--accent);
  }
  .next :is(b, small, .price) {
    color: var(--on-accent);
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  @media (hover: hover) {
    button:hover {
      border-color: var(--accent);
    }
  }
</style>
