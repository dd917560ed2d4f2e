<!-- @component Proposes new groups for a prepared scene, out of the foes that the GM chooses. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Outline } from '../../../api/types';
  import { useTable } from '../../../table/table';
  import { useDraft } from '../../../table/useDraft.svelte';
  import { Button, Card, Select } from '../../../ui';
  import GroupChoice from '../GroupChoice.svelte';
  import { otherParty } from '../party';
  import PartyChoice from '../PartyChoice.svelte';
  import { chosenTactics } from '../tactics';
  import TacticsChoice from '../TacticsChoice.svelte';
  import Proposals from './Proposals.svelte';

  let { scene }: { scene?: Outline } = $props();

  const table = useTable();
  const party = $derived(otherParty(table, scene));
  const tactics = $derived(chosenTactics(table));
  let chosen = $state('');
  const group = $derived(scene?.groups.includes(chosen) ? chosen : undefined);
  const bestiary = $derived(table.resources.content.current?.bestiary ?? []);
  const names = $derived(bestiary.map(({ name }) => name));
  const tags = $derived([...new Set(bestiary.flatMap((each) => each.tags ?? []))].sort());

  const { draft } = useDraft('make-a-fight', { foes: [] as string[], tag: '' });
  const foes = $derived(draft.foes.filter((name) => names.includes(name)));
  const tag = $derived(tags.includes(draft.tag) ? draft.tag : undefined);

  const choices = (none: string, values: string[]) => [
    { value: '', label: none },
    ...values.map((value) => ({ value, label: value })),
  ];
</script>

<PartyChoice {scene} />
<Card title="Who might they meet?">
  <div class="row wrap menus">
    {#key foes.length}
      <Select
        label="Add a foe"
        items={choices(
          'Choose…',
          names.filter((name) => !foes.includes(name)),
        )}
        bind:value={() => '', (name) => name && (draft.foes = [...foes, name])}
      />
    {/key}
    {#if tags.length}
      <Select label="Or any with the tag" items={choices('None', tags)} bind:value={draft.tag} />
    {/if}
  </div>
  {#if foes.length}
    <div class="row wrap">
      {#each foes as name (name)}
        <Button
          icon={X}
          aria-label="Leave out {name}"
          onclick={() => (draft.foes = foes.filter((each) => each !== name))}
        >
          {name}
        </Button>
      {/each}
    </div>
  {/if}
</Card>
{#if scene}
  <Card title="How hard?">
    <div class="row wrap menus"><GroupChoice {scene} bind:group={chosen} /><TacticsChoice /></div>
    {#key JSON.stringify([scene.name, table.view.content, party, tactics, foes, tag, group])}
      <Proposals {scene} {group} {party} {tactics} from={{ foes, tag }} label="Make me a fight" />
    {/key}
    <p class="small muted">
      {#if group}
        The new foes take the place of {group}, and sleep there. All else stays.
      {:else}
        A group takes the place of this scene’s foes. Sleeping groups, the map and your notes stay.
      {/if}
    </p>
  </Card>
{/if}

<style>
  .menus {
    align-items: end;
    gap: var(--space-2) var(--space-4);
  }
</style>
