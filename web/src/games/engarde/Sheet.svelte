<script lang="ts">
  import { CreatureToken, EditableNumber } from '../../table';
  import { Chip, signed, titled } from '../../ui';
  import Defence from './Defence.svelte';
  import Standing from './Standing.svelte';
  import { ATTRIBUTES, useTable, type Sheet } from './table';
  import Vitality from './Vitality.svelte';

  let { id }: { id: string } = $props();
  const table = useTable();
  const character = $derived(table.creature(id));
  const player = $derived(table.playerOf(id));

  const PURSE = [
    ['silver', 'Silver'],
    ['debt', 'Debt'],
    ['xp', 'XP'],
  ] as const;

  function gear({ weapon, armour, shield }: Sheet): string[] {
    return [
      weapon ?? 'unarmed',
      armour === 'none' ? 'no armour' : `${armour} armour`,
      ...(shield ? ['shield'] : []),
    ];
  }
</script>

{#snippet tile(field: string, label: string, value: number, shown: string)}
  <div class="tile">
    <EditableNumber who={id} {field} {label} {value}>
      <span class="number">{shown}</span><span class="eyebrow">{label}</span>
    </EditableNumber>
  </div>
{/snippet}

{#snippet list(title: string, names: string[])}
  {#if names.length}
    <h3 class="eyebrow">{title}</h3>
    <ul class="row wrap">
      {#each names as name, index (index)}<li><Chip tone="accent">{titled(name)}</Chip></li>{/each}
    </ul>
  {/if}
{/snippet}

{#if character}
  <article class="stack">
    <header class="row">
      <CreatureToken creature={character} size={68} />
      <div class="grow">
        <h2>{character.name}</h2>
        <p class="row wrap small muted">
          {player ? `Played by ${player}` : titled(character.side)}<Standing {character} />
        </p>
      </div>
    </header>
    <div class="row">
      <div class="grow">
        {#if character.detail === 'sheet'}<Vitality sheet={character} />{:else}<p>
            {titled(character.health)}
          </p>{/if}
      </div>
      {#if character.defence !== null}<Defence who={id} value={character.defence} />{/if}
    </div>
    {#if character.detail === 'sheet'}
      <div class="tiles">
        {#each ATTRIBUTES as name (name)}{@render tile(
            name,
            titled(name),
            character[name],
            signed(character[name]),
          )}{/each}
      </div>
      {@render list('Arms', gear(character))}
      {@render list('Skills', character.skills)}
      {@render list('Spells', character.spells)}
      {@render list(
        'Complications owed',
        character.complications.map(({ cause }) => cause),
      )}
      {#if character.hero}
        <div class="tiles">
          {#each PURSE as [field, label] (field)}{@render tile(
              field,
              label,
              character[field],
              `${character[field]}`,
            )}{/each}
        </div>
      {/if}
    {:else if character.defence === null}
      <p class="small muted">You learn a foe’s Defence once a hero has struck at it.</p>
    {/if}
  </article>
{/if}

<style>
  article {
    max-width: 560px;
    margin: auto;
    padding: var(--space-4);
  }
  header {
    gap: var(--space-4);
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-2);
  }
  .tile {
    padding: 6px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
  }
  .number {
    font-size: 1.45rem;
    line-height: 1.3;
  }
  h3 {
    margin-bottom: calc(-1 * var(--space-2));
  }
</style>
