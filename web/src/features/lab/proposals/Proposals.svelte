<!-- @component Asks how hard a fight should be, searches for foes, and puts some in the scene. -->
<script lang="ts">
  import Scale from '@lucide/svelte/icons/scale';
  import { onDestroy } from 'svelte';
  import type { OtherParty, Outline, SceneVersion, Schema } from '../../../api/types';
  import { useTable } from '../../../table/table';
  import { useDraft } from '../../../table/useDraft.svelte';
  import { Button, percent, Segmented, toasts } from '../../../ui';
  import { Run } from '../run.svelte';
  import Warnings from '../Warnings.svelte';
  import { winRate } from '../words';

  interface Props {
    scene: Outline;
    /** Of the button that searches. */
    label: string;
    /** Whom to make new groups of. Without it, the scene's own foes are changed. */
    from?: { foes: string[]; tag?: string };
    /** The sleeping group to change, in place of the foes who are awake. */
    group?: string;
    party?: OtherParty;
    tactics: 'smart' | 'basic';
    onstart?: () => void;
  }

  let { scene, label, from, group, party, tactics, onstart }: Props = $props();

  const table = useTable();
  const AIMS = [
    { value: 'win' as const, label: 'Winning' },
    { value: 'risk' as const, label: 'Risk' },
  ];
  const shares = (all: number[]) => all.map((n) => ({ value: n / 100, label: `${n}%` }));
  const [WINS, RISKS] = [shares([50, 60, 70, 80, 90]), shares([5, 10, 25, 50, 75])];

  const { draft } = useDraft('balance', { aim: 'win' as 'win' | 'risk', win: 0.8, risk: 0.1 });
  const run = new Run<Schema<'FoesRequest'>>(table, 'runs/foes');
  const found = $derived(run.view?.balance);
  onDestroy(() => run.stop());

  function search() {
    onstart?.();
    run.clear();
    const aim = { [draft.aim]: draft[draft.aim] };
    void run.start({ scene: scene.id, group, party, tactics, ...from, ...aim });
  }

  async function adopt(toml: string) {
    const name = scene.id;
    const [old] = await table.api.get<SceneVersion[]>(`scenes/history?name=${name}`);
    if (!(await table.commands.run({ verb: 'prepare-scene', toml, replace: true, keep: 'mine' })))
      return;
    run.clear();
    const action = {
      label: 'Put it back',
      run: () => table.commands.run({ verb: 'restore-scene', name, version: old?.id }),
    };
    toasts.show({ message: 'The scene has its new foes.', action });
  }
</script>

<div class="row wrap ask">
  <Segmented label="Aim at" items={AIMS} bind:value={draft.aim} />
  {#if draft.aim === 'win'}
    <Segmented label="The party should win" items={WINS} bind:value={draft.win} />
  {:else}
    <Segmented label="The risk of losing a hero" items={RISKS} bind:value={draft.risk} />
  {/if}
  <Button
    icon={Scale}
    disabled={from && !from.foes.length && !from.tag}
    onclick={() => (run.busy ? run.stop() : search())}
  >
    {run.busy ? 'Stop searching' : label}
  </Button>
</div>
{#if draft.aim === 'risk'}
  <p class="small muted">That is a death or, in a game where only you declare one, a fall.</p>
{/if}
<p class="small muted" role="status">
  {#if run.fault}{run.fault}
  {:else if run.busy}Searching: {(found?.fights ?? 0).toLocaleString('en')} fights so far.
  {:else if run.view?.state === 'stale'}The table changed, so the search stopped.
  {:else if run.view?.state === 'done' && !found?.reached}
    Nothing that was tried comes near enough. These are the nearest.
  {/if}
</p>
<Warnings warnings={found?.warnings} />
<ol>
  {#each found?.proposals ?? [] as proposal (proposal.change)}
    <li class="row">
      <div class="grow small">
        <p>{proposal.change}</p>
        <p class="muted">
          The party wins <b>{winRate(proposal)}</b>. A hero {found?.risk_of} in
          <b>{percent(proposal.risk)}</b>.
        </p>
      </div>
      <Button onclick={() => adopt(proposal.scene)}>Use this</Button>
    </li>
  {/each}
</ol>

<style>
  .ask {
    align-items: end;
    gap: var(--space-2) var(--space-4);
  }

  p:empty,
  ol:empty {
    display: none;
  }

  li {
    gap: var(--space-3);
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }

  b {
    white-space: nowrap;
  }
</style>
