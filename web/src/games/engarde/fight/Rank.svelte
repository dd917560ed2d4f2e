<!-- @component One side in a line, as a player sees it. -->
<script lang="ts">
  import { titled, wide } from '../../../ui';
  import { CreatureToken } from '../../shared';
  import RoundChip from '../RoundChip.svelte';
  import { isToAct, useTable, type Character } from '../table';
  import StatusChips from './StatusChips.svelte';

  let { side }: { side: string } = $props();
  const table = useTable();
  const { selection, picker } = table;
  const members = $derived(table.creatures.filter((each) => each.side === side));
  const whose = $derived(selection.actor?.side === side ? 'our' : 'their');

  function summary(character: Character): string {
    const health =
      character.detail === 'sheet'
        ? `${character.vitality}/${character.max_vitality}`
        : titled(character.health);
    return character.done ? `${health} · done` : health;
  }
</script>

<section aria-label={titled(side)}>
  <h2 class={['eyebrow', { turn: table.view.turn === side }]}>
    {titled(side)}{table.view.turn === side ? ` · ${whose} turn` : ''}
  </h2>
  <ul>
    {#each members as character (character.id)}
      {const target = $derived(picker.choiceAt({ creature: character.id }))}
      <li>
        <button
          class={{ target }}
          onclick={() => (target ? picker.choose(target) : table.inspect(character.id))}
        >
          <CreatureToken
            creature={character}
            size={wide.current && !table.view.board ? 76 : 46}
            active={isToAct(character, table.view)}
          />
          <span class="display" title={character.name}>{character.name}</span>
          {#if character.condition === 'up'}
            <small class="muted">{summary(character)}</small>
          {:else}
            <RoundChip {character} />
          {/if}
          {#if character.id !== selection.actor?.id}<StatusChips {character} centred />{/if}
        </button>
      </li>
    {/each}
  </ul>
</section>

<style>
  h2 {
    margin-bottom: var(--space-1);
    text-align: center;
  }
  .turn {
    color: var(--accent);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    align-content: start;
    width: clamp(84px, 23cqw, 130px);
    padding: 6px 0 var(--space-1);
    border: 1px dashed transparent;
    border-radius: var(--radius-lg);
  }
  .target {
    border-color: var(--gold);
  }
  .display {
    display: -webkit-box;
    overflow: hidden;
    margin-top: 6px;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow-wrap: anywhere;
    font-size: 0.88rem;
  }
  small {
    font-size: var(--text-xs);
  }
</style>
