<script lang="ts">
  import { RollOptions } from '../../../table';
  import { Button, Segmented, Select, Toggle } from '../../../ui';
  import { ATTRIBUTE_ITEMS, useTable, type Sheet } from '../table';
  import Target from '../fight/Target.svelte';

  let { actor, done }: { actor: Sheet; done: () => void } = $props();
  const { hand } = useTable();
  let attribute = $state('brawn');
  let other = $state('');
  let against = $state('brawn');
  let defends = $state(true);

  async function roll() {
    const contest = { who: actor.id, attribute, other, against, no_defender: !defends };
    if (await hand.send({ verb: 'oppose', ...contest }, true)) done();
  }
</script>

<div class="stack">
  <Segmented label="With" columns={3} items={ATTRIBUTE_ITEMS} bind:value={attribute} />
  <Target label="Against" {actor} bind:value={other} />
  <Select label="Who rolls" items={ATTRIBUTE_ITEMS} bind:value={against} />
  <Toggle label="They defend, and so win a tie" bind:checked={defends} />
  <RollOptions spelled />
  <Button variant="primary" large disabled={!other} onclick={roll}>Roll both</Button>
</div>
