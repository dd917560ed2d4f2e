<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { onMount } from 'svelte';
  import { explain, Refused, request } from '../api/http';
  import { heldSeats } from '../api/keys';
  import type { Campaign, GameInfo, NewTable } from '../api/types';
  import { Button, toasts } from '../ui';
  import CampaignRow from './CampaignRow.svelte';
  import GameCard from './GameCard.svelte';
  import Page from './Page.svelte';
  import { router, seatLink } from './route.svelte';
  import { readText } from './text';

  let { key, onrefused }: { key: string; onrefused: () => void } = $props();

  let games = $state.raw<GameInfo[]>([]);
  let campaigns = $state.raw<Campaign[]>();
  let busy = $state(false);
  let picker: HTMLInputElement;

  function report(error: unknown) {
    if (error instanceof Refused && error.status === 401) onrefused();
    else toasts.show({ message: explain(error), tone: 'bad' });
  }

  /** One table opens at a time. Loading the lists holds nothing up. */
  async function attempt(work: () => Promise<void>) {
    if (busy) return;
    busy = true;
    await work().catch(report);
    busy = false;
  }

  function sit(table: string, key: string) {
    const seat = { table, key, role: 'gm' } as const;
    heldSeats.keep(seat);
    router.go(seatLink(seat));
  }

  async function load() {
    [games, campaigns] = await Promise.all([
      request<GameInfo[]>('games', key),
      request<Campaign[]>('tables', key),
    ]);
  }

  async function begin(from: { game: string } | { scene: string }) {
    const made = await request<NewTable>('tables', key, from);
    sit(made.id, made.gm_key);
  }

  async function resume({ id }: Campaign) {
    const seat =
      heldSeats.find(id, 'gm') ?? (await request<{ key: string }>(`tables/${id}/gm`, key, {}));
    sit(id, seat.key);
  }

  async function openScene() {
    const file = picker.files?.[0];
    // Emptied, so that the same file can be chosen again once it is mended.
    picker.value = '';
    if (file) await begin({ scene: await readText(file) });
  }

  onMount(() => void load().catch(report));
</script>

{#snippet resumable(campaigns: Campaign[])}
  <section class="stack" aria-labelledby="campaigns">
    <h2 id="campaigns" class="eyebrow">Your campaigns</h2>
    <ul class="pair">
      {#each campaigns as campaign (campaign.id)}
        <li>
          <CampaignRow
            {campaign}
            game={games.find(({ id }) => id === campaign.game)}
            onclick={() => attempt(() => resume(campaign))}
          />
        </li>
      {/each}
    </ul>
  </section>
{/snippet}

<Page>
  <div class="welcome stack">
    <h1>What are we playing tonight?</h1>
    <p class="muted">
      The table knows the rules and does the sums. Your friends join from their phones.
    </p>
  </div>
  {#if campaigns?.length}{@render resumable(campaigns)}{/if}
  <section class="stack" aria-labelledby="begin">
    <div class="row">
      <h2 id="begin" class="eyebrow grow">Start a new campaign</h2>
      <Button variant="quiet" icon={FolderOpen} disabled={busy} onclick={() => picker.click()}>
        Open a scene file
      </Button>
      <input
        bind:this={picker}
        type="file"
        accept=".toml,.txt"
        hidden
        onchange={() => attempt(openScene)}
      />
    </div>
    <div class="pair">
      {#each games as game (game.id)}
        <GameCard {game} {busy} onplay={() => attempt(() => begin({ game: game.id }))} />
      {/each}
    </div>
  </section>
  {#if campaigns?.length === 0}
    <p class="row muted small note">
      <BookOpen size={16} />Your campaigns will be listed here. Each is saved after every move.
    </p>
  {/if}
</Page>

<style>
  .welcome {
    text-align: center;
  }
  h1 {
    font-size: clamp(2rem, 5vw, 3rem);
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
    gap: var(--space-3) var(--space-5);
  }
  .note {
    justify-content: center;
  }
</style>
