<!-- @component The checks that the GM has asked of this player's heroes. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { Odds, Picks, Strip } from '../../../table';
  import { Button, titled } from '../../../ui';
  import { useTable } from '../table';
  import { callsAt, terms } from './calls';

  const table = useTable();
  const calls = $derived(callsAt(table.view).filter(({ hero }) => table.controls(hero.id)));
  let skills = $state<Record<string, string | undefined>>({});

  async function roll(command: { who: string }) {
    if (await table.run({ ...command, skill: skills[command.who] })) skills = {};
  }
</script>

{#each calls as { hero, call, command } (hero.id)}
  <Strip label="A called check" lit>
    <div>
      <p class="eyebrow">The GM asks {hero.name}</p>
      {#if call.why}<h3>{call.why}</h3>{/if}
      <p class="small muted">{terms(call)}</p>
      <Odds command={{ ...command, skill: skills[hero.id] }} />
    </div>
    {#if !call.skill && hero.usable_skills.length}
      <Picks
        label="Skill"
        items={hero.usable_skills.map((value) => ({ value, label: titled(value) }))}
        bind:value={
          () => skills[hero.id], (skill) => (skills[hero.id] = skill as string | undefined)
        }
      />
    {/if}
    <Button variant="primary" large icon={Dices} onclick={() => roll(command)}>
      Roll {titled(call.attribute)} against {call.difficulty}
    </Button>
  </Strip>
{/each}
