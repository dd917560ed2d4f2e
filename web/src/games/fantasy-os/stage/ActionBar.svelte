<!-- @component The actor's usual actions as priced tiles, with the others a tap away. -->
<script lang="ts">
  import ArrowUpFromLine from '@lucide/svelte/icons/arrow-up-from-line';
  import Check from '@lucide/svelte/icons/check';
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Footprints from '@lucide/svelte/icons/footprints';
  import Hand from '@lucide/svelte/icons/hand';
  import HeartPulse from '@lucide/svelte/icons/heart-pulse';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Sword from '@lucide/svelte/icons/sword';
  import Swords from '@lucide/svelte/icons/swords';
  import Zap from '@lucide/svelte/icons/zap';
  import type { Action } from '../../../api/types';
  import { Dialog, Drawing, toasts, wide, type Icon } from '../../../ui';
  import {
    ActionButton,
    commandForOdds,
    isSheet,
    Odds,
    repeatInWords,
    sketches,
    sketchOf,
  } from '../../shared';
  import GloryForm from '../camp/GloryForm.svelte';
  import { useTable, type Command } from '../table';
  import type { FantasyOSMapInput } from './mapInput.svelte';
  import { WORDED, type Worded } from './words';
  import WordsForm from './WordsForm.svelte';

  const ICONS: Partial<Record<string, Icon>> = {
    attack: Sword,
    offhand: Swords,
    move: Footprints,
    'get-up': ArrowUpFromLine,
    door: DoorOpen,
    stabilise: HeartPulse,
    trigger: Zap,
    end: Check,
  };
  const MENUS = { cast: 'Spells, skills and items', more: 'More actions' };

  let { mapInput }: { mapInput: FantasyOSMapInput } = $props();
  const table = useTable();
  const { selection, picker } = table;
  const inGroup = (name: string) => picker.options?.actions.filter((a) => a.group === name) ?? [];
  const [usual, casts, ending] = $derived(
    ['fight', 'cast', 'turn'].map(inGroup) as [Action[], Action[], Action[]],
  );
  const begun = $derived(mapInput.walking ? 'move' : picker.aiming?.id);
  const mana = $derived(isSheet(selection.actor) ? `${selection.actor.mana} Mana` : '');
  const last = $derived(table.view.round ? picker.lastAttack : undefined);
  let menu = $state<keyof typeof MENUS>();
  let worded = $state<{ kind: Worded; who: string }>();
  let glorying = $state(false);

  /** The likeliest next step: an Attack with someone to hit, or the end when no AP are left. */
  const next = $derived.by(() => {
    const attack = usual.find(({ id, obstacle }) => id === 'attack' && !obstacle);
    const isEnemy = (id: string | null) => table.creature(id)?.side !== selection.actor?.side;
    if (attack?.choices.some((each) => picker.isOpen(each) && isEnemy(each.creature)))
      return attack;
    return isSheet(selection.actor) && !selection.actor.ap ? ending[0] : undefined;
  });

  function tap(action: Action) {
    const { id, obstacle, command, choices } = action;
    const again = id === begun;
    menu = undefined;
    mapInput.clear();
    picker.cancel();
    if (again) return;
    // The server refuses it in turn, and that offers "Do it anyway" or "Ask the GM".
    if (obstacle && !obstacle.waivable) toasts.showRefusal(obstacle.message);
    else if (command || choices.length) picker.begin(action);
    else if (id in WORDED && selection.actor)
      worded = { kind: id as Worded, who: selection.actor.id };
    else if (id === 'move') mapInput.walking = true;
    else toasts.showRefusal('There is nobody to aim that at.');
  }
</script>

{#snippet face(Glyph: Icon | string, label: string, cost: string, detail: string, odds?: Command)}
  <span class="price">
    {#if typeof Glyph === 'string'}<Drawing name={Glyph} size={22} />{:else}<Glyph
        size={20}
      />{/if}{#if cost}<small>{cost}</small>{/if}
  </span>
  <span class="grow">
    <b>{label}</b><small class="detail">{detail}</small>{#if odds}<Odds command={odds} />{/if}
  </span>
{/snippet}

{#snippet tile(action: Action)}
  <button
    class={{ next: action === next && !begun && !action.obstacle, blocked: action.obstacle }}
    aria-pressed={action.id === begun}
    title={action.obstacle?.message ?? action.detail}
    onclick={() => tap(action)}
  >
    {@render face(
      action.drawing ?? ICONS[action.id] ?? Hand,
      action.label,
      action.cost,
      action.detail,
      wide.current && action.choices.length ? commandForOdds(action) : undefined,
    )}
    {#if action.obstacle}<span class="sr-only">{action.obstacle.message}</span>{/if}
  </button>
{/snippet}

<div class={['tiles', { wide: wide.current }]} role="group" aria-label="What to do">
  {#each usual as action (action.id)}{@render tile(action)}{/each}
  {#if last}
    <button
      title={repeatInWords(last)}
      onclick={() => (mapInput.clear(), picker.attack(last))}
      {@attach sketches(picker, sketchOf(last.choice))}
    >
      {@render face(
        Repeat,
        'Again',
        last.choice.approach?.cost ?? last.action.cost,
        repeatInWords(last),
      )}
    </button>
  {/if}
  {#if casts.length}
    <button aria-haspopup="dialog" onclick={() => (menu = 'cast')}>
      {@render face(Sparkles, 'Cast', '', mana)}
    </button>
  {/if}
  {#if usual.length}
    <button aria-haspopup="dialog" onclick={() => (menu = 'more')}>
      {@render face(Ellipsis, 'More', '', 'Cover, Shove, Glory')}
    </button>
  {/if}
  {#each ending as action (action.id)}{@render tile(action)}{/each}
</div>

{#if menu}
  <Dialog
    title={MENUS[menu]}
    description={menu === 'cast' ? `${selection.actor?.name} has ${mana}.` : undefined}
    onclose={() => (menu = undefined)}
  >
    <section class={['menu', menu]} aria-label="Actions">
      {#each [...inGroup(menu), ...(menu === 'more' ? inGroup('explore') : [])] as action (action.id)}
        <ActionButton
          label={action.label}
          cost={action.cost}
          drawing={action.drawing}
          detail={(!picker.wrapper && action.obstacle?.message) || action.detail}
          odds={commandForOdds(action)}
          blocked={!!action.obstacle}
          onclick={() => tap(action)}
        />
      {/each}
      {#if menu === 'more'}
        <ActionButton
          label="Glory"
          cost="1 point"
          detail="A cinematic action"
          onclick={() => ([menu, glorying] = [undefined, true])}
        />
      {/if}
    </section>
  </Dialog>
{/if}
{#if worded}<WordsForm {...worded} onclose={() => (worded = undefined)} />{/if}
{#if glorying}<GloryForm onclose={() => (glorying = false)} />{/if}

<style>
  .tiles {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .tiles:has(> :nth-child(7)) button {
    height: var(--target);
    --detail: none;
  }
  .tiles:not(.wide):has(> :nth-child(4):last-child) button {
    flex-basis: 45%;
  }
  .wide button {
    flex-basis: 70px;
  }
  .wide.tiles:has(> :nth-child(6)) button {
    --detail: none;
    flex-direction: column;
    justify-content: center;
    gap: 2px;
    height: 62px;
    padding: 0;
    white-space: nowrap;
  }
  .wide:has(> :nth-child(6)) :is(.price, .grow) {
    display: flex;
    flex: none;
    align-items: center;
  }
  .menu {
    --detail-lines: 3;
    display: grid;
    gap: 6px;
  }
  .more {
    grid-template-columns: 1fr 1fr;
  }
  button {
    position: relative;
    display: flex;
    flex: 1 1 30%;
    min-width: 0;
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
  .next :global(.odds) {
    color: var(--on-accent);
  }

  .detail:has(+ :global(.odds)) {
    display: none;
  }

  button :global(.odds),
  .detail {
    display: var(--detail, -webkit-box);
    overflow-wrap: normal;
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
