<!-- @component How a fight ends short of killing, and what is found afterwards. -->
<script lang="ts">
  import type { Command } from '../../api/types';
  import { Button, Field, titled } from '../../ui';
  import { useTable } from '../table.svelte';

  let { done }: { done: () => void } = $props();

  const table = useTable();
  const foes = $derived(table.creatures.filter(({ hero, side }) => !hero && side !== 'party'));
  const standing = $derived(foes.filter(({ condition }) => condition === 'up'));
  let thing = $state('');

  const run = async (command: Command) => (await table.run(command)) && done();

  async function add(event: SubmitEvent) {
    event.preventDefault();
    if (await table.run({ verb: 'loot', thing })) thing = '';
  }
</script>

<div class="stack">
  {#each new Set(standing.map(({ side }) => side)) as side (side)}
    <div class="row">
      <Button block onclick={() => run({ verb: 'rout', how: 'flee', side })}>
        {titled(side)} flee
      </Button>
      <Button block onclick={() => run({ verb: 'rout', how: 'yield', side })}>
        {titled(side)} yield
      </Button>
    </div>
  {/each}
  <Button disabled={standing.length === foes.length} onclick={() => run({ verb: 'loot' })}>
    Search the fallen
  </Button>
  <form class="row" onsubmit={add}>
    <div class="grow">
      <Field label="Something found" placeholder="30 silver" required bind:value={thing} />
    </div>
    <Button type="submit">Add to the loot</Button>
  </form>
</div>

<style>
  form {
    align-items: end;
  }
</style>
