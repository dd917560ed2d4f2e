<!-- @component A character on the GM's screen. A tap selects or targets it; its token opens its sheet. -->
<script lang="ts">
  import { wide } from '../../../ui';
  import { CreatureToken } from '../../shared';
  import Defence from '../Defence.svelte';
  import RoundChip from '../RoundChip.svelte';
  import { useTable, type Character } from '../table';
  import Vitality from '../Vitality.svelte';
  import GreatHits from './GreatHits.svelte';
  import Intervene from './Intervene.svelte';
  import StatusChips from './StatusChips.svelte';

  let { character }: { character: Character } = $props();
  const table = useTable();
  const { selection, picker } = table;
  const { id, name } = $derived(character);
  const acting = $derived(selection.actor?.id === id);
  const target = $derived(picker.choiceAt({ creature: id }));
  const player = $derived(table.playerOf(id));
</script>

<li class={['row', { acting, target, down: character.condition !== 'up' }]} aria-label={name}>
  <button
    class="over"
    aria-label="{name}’s sheet"
    title="Open the sheet"
    onclick={() => table.inspect(id)}
  >
    <CreatureToken creature={character} size={table.view.board && wide.current ? 34 : 48} />
  </button>
  <div class="facts grow">
    <div class="row heading">
      <button
        class="name display truncate"
        title={name}
        aria-pressed={acting}
        onclick={() => picker.tap(id)}
      >
        {name}
      </button>
      <span class="player grow small muted truncate">{player}</span>
      <span class="standing"><RoundChip {character} /></span>
    </div>
    <div class="row numbers">
      {#if character.detail === 'sheet'}<div class="over vitality">
          <Vitality sheet={character} />
        </div>
        <div class="over hits"><GreatHits sheet={character} /></div>{/if}
      {#if character.defence !== null}<div class="over defence">
          <Defence who={id} value={character.defence} />
        </div>{/if}
      {#if character.detail === 'sheet'}<div class="over menu">
          <Intervene sheet={character} />
        </div>{/if}
    </div>
    <div class="statuses"><StatusChips {character} /></div>
  </div>
</li>

<style>
  li {
    position: relative;
    padding: 6px var(--space-1) 4px var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow);
    transition: border-color var(--quick);
  }
  li:hover {
    border-color: var(--line-strong);
  }
  li.acting {
    border-color: var(--accent);
    background: linear-gradient(110deg, var(--accent-soft), transparent 70%), var(--surface);
  }
  li.target {
    border: 1px dashed var(--gold);
  }
  li.target:hover {
    border-style: solid;
  }
  .down {
    background: var(--bg);
    box-shadow: none;
    color: var(--muted);
  }
  .heading {
    min-height: 24px;
    padding-left: var(--space-1);
  }
  .name {
    font-size: 1.15rem;
    line-height: 24px;
  }
  /* The name's button covers the card, under the card's other buttons. */
  .name::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  .over {
    position: relative;
    z-index: 1;
    display: flex;
  }
  .target .over {
    pointer-events: none;
  }
  .numbers {
    justify-content: space-between;
    gap: 2px;
  }
  .vitality {
    flex: 0 1 170px;
    min-width: 0;
  }
  .standing {
    display: flex;
  }
  /* Beside a map it is two short lines, so that a dozen fit. */
  @container (max-width: 345px) {
    li {
      --target: 24px;
      gap: 6px;
      padding: 0 0 0 var(--space-1);
      border-width: 0 0 0 2px;
      border-color: transparent;
      border-radius: var(--radius-sm);
      box-shadow: none;
    }
    .facts {
      display: grid;
      grid-template:
        'name name vitality defence menu' 24px
        'standing statuses hits defence menu' 24px
        / auto minmax(0, 1fr) 52px 30px 24px;
      align-items: center;
      column-gap: 2px;
    }
    .heading,
    .numbers {
      display: contents;
    }
    .player {
      display: none;
    }
    .vitality :global(.eyebrow) {
      font-size: 0;
    }
    .name {
      grid-area: name;
      font-size: 0.98rem;
      text-align: left;
    }
    .standing {
      grid-area: standing;
    }
    .statuses {
      grid-area: statuses;
      overflow: hidden;
      mask: linear-gradient(to left, transparent, black 10px);
    }
    .statuses > :global(*) {
      flex-wrap: nowrap;
      width: max-content;
      max-width: none;
      padding: 0;
    }
    .standing :global(span),
    .statuses :global(span) {
      padding-block: 0;
    }
    .vitality {
      grid-area: vitality;
      font-size: var(--text-sm);
      line-height: 1;
    }
    .vitality :global(.words) {
      justify-content: center;
      gap: 0;
    }
    .hits {
      grid-area: hits;
      justify-content: center;
    }
    .defence {
      --target: 30px;
      grid-area: defence;
    }
    .defence :global(.value) {
      padding: 0;
    }
    .menu {
      grid-area: menu;
    }
  }
</style>
