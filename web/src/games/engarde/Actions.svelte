<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Sword from '@lucide/svelte/icons/sword';
  import { ActionPanel } from '../../table';
  import { useTable } from './table';

  const table = useTable();
  const { hand } = table;
  const checks = $derived(
    hand.aiming ? [] : (hand.options?.actions.filter(({ group }) => group === 'check') ?? []),
  );
  const next = $derived(hand.actor?.struck ? 'end' : 'strike');
</script>

<div class="actions">
  {#if checks.length}
    <div class="checks" role="group" aria-label="Checks">
      {#each checks as check (check.id)}
        <button onclick={() => hand.begin(check)}>
          <span class="number">{check.detail.replace('-', '−')}</span>
          <span class="muted">{check.label}<span class="sr-only">&nbsp;check</span></span>
        </button>
      {/each}
    </div>
  {/if}
  <div class="panel">
    <ActionPanel
      icons={{ strike: Sword, end: Check }}
      primary={[next]}
      only={({ group }) => group !== 'check'}
    />
  </div>
</div>

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--space-2) var(--space-4);
  }
  .checks,
  .panel {
    flex: 1 1 320px;
    min-width: 0;
  }
  .checks {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: var(--space-1);
  }
  button {
    display: grid;
    align-content: center;
    min-height: 58px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: var(--text-xs);
    line-height: 1.25;
  }
  @media (hover: hover) {
    button:hover {
      border-color: var(--accent);
    }
  }
  .number {
    font-size: 1.15rem;
  }
</style>
