<script lang="ts">
  import { RollOptions } from '../../../table';
  import { Button, Field, Segmented } from '../../../ui';
  import { ATTRIBUTE_ITEMS, useTable, type Sheet } from '../table';
  import Target from './Target.svelte';

  let { actor, done }: { actor: Sheet; done: () => void } = $props();
  const table = useTable();
  let what = $state('');
  let target = $state('');
  let attribute = $state('brawn');
  let damage = $state('1d6');

  async function declare() {
    const move = { target, attribute, what: what || undefined, ...(table.isGm && { damage }) };
    if (await table.hand.send({ verb: 'declare', who: actor.id, ...move }, true)) done();
  }
</script>

<div class="stack">
  <Field label="The move" placeholder="Tips the brazier over them" bind:value={what} />
  <Target label="Target" {actor} bind:value={target} />
  <Segmented label="With" columns={3} items={ATTRIBUTE_ITEMS} bind:value={attribute} />
  {#if table.isGm}
    <Field label="Damage" bind:value={damage} />
  {:else}
    <p class="small muted">It takes your Strike, and the GM names its dice.</p>
  {/if}
  <RollOptions spelled />
  <Button variant="primary" large disabled={!target} onclick={declare}>Declare it</Button>
</div>
