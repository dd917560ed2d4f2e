<script lang="ts">
  import { RollOptions } from '../../../table';
  import { Button, Field, Segmented, Select, titled } from '../../../ui';
  import { itemsOf, useTable, type Sheet } from '../table';

  let { actor, done }: { actor: Sheet; done: () => void } = $props();
  const table = useTable();
  const TIERS = ['cantrip', 'lesser', 'greater', 'mythic'];

  let tier = $state('cantrip');
  const optional = $state({ what: '', target: '', damage: '', heal: '' });

  async function cast() {
    const given = Object.fromEntries(Object.entries(optional).filter(([, words]) => words.trim()));
    if (await table.hand.send({ verb: 'improvise', who: actor.id, tier, ...given }, true)) done();
  }
</script>

<Field label="The spell" placeholder="A wall of brine" bind:value={optional.what} />
<Segmented
  label="Tier"
  items={TIERS.map((value) => ({ value, label: titled(value) }))}
  bind:value={tier}
/>
<Select
  label="Target"
  items={[{ value: '', label: 'Nobody' }, ...itemsOf(table.creatures)]}
  bind:value={optional.target}
/>
<div class="row">
  <div class="grow">
    <Field label="Damage" placeholder="None, or 2d6" bind:value={optional.damage} />
  </div>
  <div class="grow">
    <Field label="Healing" placeholder="None, or 1d8" bind:value={optional.heal} />
  </div>
</div>
<RollOptions spelled />
<Button variant="primary" large onclick={cast}>Cast it</Button>
