<!-- @component The finished hero, and the roll of their purse. -->
<script lang="ts">
  import { CreatureToken, LastRoll } from '../../../table';
  import { Button } from '../../../ui';
  import { useTable, type Character } from '../table';

  let { hero, done }: { hero: Character; done: () => void } = $props();
  const table = useTable();
</script>

<section class="stack" aria-label="Your new hero">
  <CreatureToken creature={hero} size={96} />
  <header>
    <h2>{hero.name}</h2>
    <p class="muted">{table.game.describe(hero)}</p>
  </header>
  <LastRoll large />
  <Button variant="primary" large block onclick={done}>To the table</Button>
</section>

<style>
  section {
    --gap: var(--space-4);
    align-items: center;
    max-width: 420px;
    margin: auto;
    padding: var(--space-6) var(--space-4);
    text-align: center;
  }
</style>
