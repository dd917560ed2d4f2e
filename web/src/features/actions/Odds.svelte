<!-- @component A command's chance, its mean damage and its chance to drop the target, as far as this seat may know them. -->
<script lang="ts">
  import { fieldOf, type AnyCommand } from '../../api/commands';
  import type { Glance } from '../../api/types';
  import { useTable } from '../../table/table';
  import { percent } from '../../ui';

  interface Props {
    command: AnyCommand;
    /** Say at whom. */
    named?: boolean;
    /** It is on no button, so it says what the chance is of. */
    alone?: boolean;
  }

  let { command, named, alone }: Props = $props();

  const table = useTable();
  const asked = $derived(JSON.stringify(command));
  let glance = $state.raw<Glance | null>(null);

  // Not a `Fetched`, which outlives its component for a moment, and would find the command gone.
  $effect(() => {
    void table.changes;
    let stale = false;
    void table.resources.odds.get(JSON.parse(asked)).then((found) => stale || (glance = found));
    return () => (stale = true);
  });

  const words = $derived.by(() => {
    const { chance = null, damage = null, drops = null } = glance ?? {};
    return [
      chance === null ? [] : percent(chance) + (alone ? ' chance of success' : ''),
      damage ? `${+damage.toFixed(1)}\u00a0dmg` : [],
      drops ? `${percent(drops)}\u00a0drop` : [],
    ].flat();
  });
  const target = $derived(named ? table.creature(fieldOf(command, 'target') as string) : undefined);
</script>

{#if words.length}
  <small
    class="odds"
    title="The chance of success, the mean damage, and the chance to drop {target?.name ?? 'them'}"
  >
    {words.join(' · ')}
    {#if target}<span class="sr-only">on {target.name}</span>{/if}
  </small>
{/if}

<style>
  small {
    display: block;
    color: var(--accent);
    font-size: var(--text-xs);
    font-weight: 600;
  }
</style>
