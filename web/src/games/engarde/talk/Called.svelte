<!-- @component A check that the GM has asked of one of this player's heroes. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { Button, titled } from '../../../ui';
  import { useDraft, Odds, ChoiceChips, Strip } from '../../shared';
  import { useTable } from '../table';
  import { terms, type OpenCall } from './calls';

  let { hero, call, command }: OpenCall = $props();
  const table = useTable();
  // A skill that was picked for one call is not carried to the next.
  const { draft, discardAfter } = useDraft(() => `called.${hero.id}.${JSON.stringify(call)}`, {
    skill: undefined as string | undefined,
  });
  const answer = $derived({ ...command, skill: draft.skill });
</script>

<Strip label="A called check" lit>
  <div>
    <p class="eyebrow truncate">The GM asks {hero.name}</p>
    {#if call.why}<h3>{call.why}</h3>{/if}
    <p class="small muted">{terms(call)}</p>
    <Odds command={answer} alone />
  </div>
  {#if !call.skill && hero.usable_skills.length}
    <ChoiceChips
      label="Skill"
      items={hero.usable_skills.map((value) => ({ value, label: titled(value) }))}
      bind:value={draft.skill}
    />
  {/if}
  <Button
    variant="primary"
    large
    icon={Dices}
    onclick={() => discardAfter(table.commands.run(answer))}
  >
    Roll {titled(call.attribute)} against {call.difficulty}
  </Button>
</Strip>
