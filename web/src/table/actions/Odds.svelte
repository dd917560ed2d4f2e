<!-- @component A command's chance, its mean damage and its chance to drop the target, as far as this seat may know them. -->
<script lang="ts">
  import type { Command } from '../../api/types';
  import { percent } from '../../ui';
  import { Fetched } from '../fetched.svelte';
  import { useTable } from '../table.svelte';

  let { command, named }: { command: Command; /** Say at whom. */ named?: boolean } = $props();

  const table = useTable();
  const glance = new Fetched(
    () => `${table.changes} ${JSON.stringify(command)}`,
    () => table.scales.weigh(command),
  );

  const words = $derived.by(() => {
    const { chance = null, damage = null, drops = null } = glance.current ?? {};
    return [
      chance === null ? [] : percent(chance),
      damage ? `${+damage.toFixed(1)}\u00a0dmg` : [],
      drops ? `${percent(drops)}\u00a0drop` : [],
    ].flat();
  });
  const target = $derived(named ? table.creature(command.target as string) : undefined);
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
