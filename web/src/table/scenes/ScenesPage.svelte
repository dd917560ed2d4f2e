<script lang="ts">
  import Clapperboard from '@lucide/svelte/icons/clapperboard';
  import { explain, Refused } from '../../api/http';
  import type { Outline } from '../../api/types';
  import { Chip, EmptyState, toasts } from '../../ui';
  import Desk from '../gm/Desk.svelte';
  import DeskRow from '../gm/DeskRow.svelte';
  import OpenFile from '../gm/OpenFile.svelte';
  import { useTable } from '../table.svelte';
  import SceneDetail from './SceneDetail.svelte';

  const table = useTable();
  const scenes = $derived(table.scenes.current);
  let chosen = $state<string | null>(null);

  const named = (wanted: string | null) => scenes?.find(({ name }) => name === wanted);
  const shown = $derived(named(chosen) ?? named(table.view.name) ?? scenes?.[0]);

  function summary({ cast, map }: Outline): string {
    const met = cast.reduce((sum, { hero, count }) => sum + (hero ? 0 : count), 0);
    return `${met || 'Nobody'} to meet${map ? ' · a map' : ''}`;
  }

  async function prepare(toml: string, replace = false): Promise<boolean> {
    try {
      const { result } = await table.attempt({ verb: 'prepare-scene', toml, replace });
      chosen = result.scene as string;
      return true;
    } catch (error) {
      const namesake = error instanceof Refused && error.message.includes('prepared already');
      const action = namesake ? { label: 'Replace it', run: () => prepare(toml, true) } : undefined;
      toasts.show({ message: explain(error), tone: 'warn', action });
      return false;
    }
  }
</script>

<Desk title="Scenes" opened={!!named(chosen)} onback={() => (chosen = null)}>
  {#snippet tools()}<OpenFile label="Open a scene file" onread={prepare} />{/snippet}
  {#snippet list()}
    <ul>
      {#each scenes ?? [] as scene (scene.name)}
        <DeskRow
          name={scene.name}
          detail={summary(scene)}
          current={scene === shown}
          onclick={() => (chosen = scene.name)}
        >
          {#if scene.name === table.view.name}<Chip tone="accent">Now</Chip>{/if}
        </DeskRow>
      {/each}
    </ul>
    <p class="small muted">
      Players see nothing of a scene until you go there. Their heroes come along as they are.
    </p>
  {/snippet}
  {#if shown}
    {#key shown.name}<SceneDetail scene={shown} />{/key}
  {:else if scenes}
    <EmptyState
      icon={Clapperboard}
      title="Nothing is prepared"
      text="Open a scene file, and it waits here until the party arrives."
    />
  {/if}
</Desk>

<style>
  p {
    margin-top: auto;
    padding: var(--space-2) var(--space-3);
  }
</style>
