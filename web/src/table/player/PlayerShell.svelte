<script lang="ts">
  import UserRound from '@lucide/svelte/icons/user-round';
  import { Dialog, EmptyState } from '../../ui';
  import Frame from '../Frame.svelte';
  import { useTable } from '../table.svelte';
  import HeroPicker from './HeroPicker.svelte';
  import PlayerBar from './PlayerBar.svelte';

  const table = useTable();
  const { PlayerStage, Sheet, playerPages } = table.game;
  const hero = $derived(table.hand.actor);
  const inspected = $derived(table.creature(table.inspected));
</script>

<Frame pages={hero ? playerPages : []}>
  {#snippet bar()}<PlayerBar />{/snippet}
  {#snippet stage()}
    {#if hero}<PlayerStage />{:else}<HeroPicker />{/if}
  {/snippet}
  {#snippet sheet()}
    {#if hero}
      <Sheet id={hero.id} />
    {:else}
      <EmptyState
        icon={UserRound}
        title="No hero yet"
        text="Choose one, and their sheet appears here."
      />
    {/if}
  {/snippet}
</Frame>

{#if inspected}
  <Dialog title="A closer look" onclose={() => (table.inspected = null)}>
    <div class="sheet"><Sheet id={inspected.id} /></div>
  </Dialog>
{/if}

<style>
  /* A sheet brings its own padding. */
  .sheet {
    margin: 0 calc(-1 * var(--space-4)) calc(-1 * var(--space-4));
  }
</style>
