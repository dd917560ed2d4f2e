<!-- @component The spells that the actor knows, and for the GM one made up on the spot. -->
<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import type { Action } from '../../../api/types';
  import { ActionButton, RollOptions } from '../../../table';
  import { Button } from '../../../ui';
  import { useTable, type Sheet } from '../table';
  import Improvise from './Improvise.svelte';

  let { actor, done }: { actor: Sheet; done: () => void } = $props();
  const table = useTable();
  const { hand } = table;
  const spells = $derived(hand.options?.actions.filter(({ group }) => group === 'spell') ?? []);
  let improvising = $state(false);

  function cast(spell: Action) {
    hand.begin(spell);
    done();
  }
</script>

<div class="stack">
  {#if improvising || !actor.spells.length}
    <Improvise {actor} {done} />
  {:else}
    {#each spells as spell (spell.id)}
      {const lead = $derived(hand.leadOf(spell))}
      <ActionButton
        label={spell.label}
        cost={spell.cost}
        detail={spell.obstacle?.message ?? spell.detail}
        odds={lead && hand.dressed(lead)}
        icon={Sparkles}
        blocked={!!spell.obstacle}
        onclick={() => cast(spell)}
      />
    {/each}
    <RollOptions spelled />
    {#if table.isGm}<Button onclick={() => (improvising = true)}>Improvise a spell</Button>{/if}
  {/if}
</div>
