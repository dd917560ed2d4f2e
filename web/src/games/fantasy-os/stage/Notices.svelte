<!-- @component What must not be forgotten: the dying, injuries to name, and prepared actions. -->
<script lang="ts">
  import { Naming, Strip } from '../../../table';
  import { Button, Dialog } from '../../../ui';
  import { isSheet, useContent, useTable } from '../table';

  const table = useTable();
  const content = useContent();
  const dying = $derived(table.creatures.filter(({ clock }) => clock));
  const sheets = $derived(table.creatures.filter(isSheet));
  const injured = $derived(table.isGm ? sheets.filter((each) => each.unnamed_injuries) : []);
  const ready = $derived(sheets.filter(({ id, prepared }) => prepared && table.controls(id)));

  let naming = $state<string>();
  const patient = $derived(injured.find(({ id }) => id === naming));
  const ideas = $derived.by(() => {
    const taken = sheets.flatMap(({ injuries }) => injuries);
    const all = content.current?.injuries.map(({ name }) => name) ?? [];
    return all.filter((name) => !taken.includes(name)).slice(0, 3);
  });
</script>

{#if dying.length}
  <Strip label="Dying" lit>
    {#each dying as { id, name, clock } (id)}
      <div class="row">
        <p class="grow small">
          <b>{name} is dying.</b>
          {clock?.next === 'injury'
            ? 'A Permanent Injury comes'
            : 'A WIL check against death comes'}
          {clock?.when}.
        </p>
        {#if table.isGm && !table.view.round}
          <Button onclick={() => table.run({ verb: 'fight' })}>Start rounds</Button>
        {/if}
      </div>
    {/each}
  </Strip>
{/if}
{#if injured.length || ready.length}
  <Strip label="Waiting">
    {#each injured as { id, name } (id)}
      <div class="row">
        <p class="grow small">{name} has a Permanent Injury with no name yet.</p>
        <Button onclick={() => (naming = id)}>Name it</Button>
      </div>
    {/each}
    {#each ready as { id, name, prepared, prepared_aims } (id)}
      <div class="row">
        <p class="grow small"><b>{name} is ready.</b> {prepared}</p>
        <Button onclick={() => table.run({ verb: 'trigger', who: id })}>Fire it</Button>
        {#if prepared_aims}
          <Button onclick={() => table.hand.aim(id, 'trigger')}>At another</Button>
        {/if}
      </div>
    {/each}
  </Strip>
{/if}

{#if patient}
  <Dialog title="{patient.name}’s injury" onclose={() => (naming = undefined)}>
    <div class="stack">
      <Naming {ideas} onname={(name) => table.run({ verb: 'injury', who: naming, name })} />
    </div>
  </Dialog>
{/if}
