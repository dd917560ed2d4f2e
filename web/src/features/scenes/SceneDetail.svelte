<script lang="ts">
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Outline } from '../../api/types';
  import { sceneEditorLink, router } from '../../router.svelte';
  import { useTable } from '../../table/table';
  import { Button, Chip, titled, Token } from '../../ui';
  import { sideOutline, sideTone } from '../../widgets/appearance';
  import SceneOdds from '../lab/SceneOdds.svelte';
  import GoThere from '../scene-change/GoThere.svelte';
  import SoundChoice from '../sound/SoundChoice.svelte';
  import Notes from './Notes.svelte';
  import SceneMenu from './SceneMenu.svelte';
  import { castOf, settingOf } from '../scene-change/setting';
  import SettingChoice from '../scene-change/SettingChoice.svelte';

  let { scene, discarded }: { scene: Outline; discarded: boolean } = $props();

  const table = useTable();
  const setting = $derived(discarded ? 'afresh' : settingOf(table, scene));
  const others = $derived(castOf(scene, setting));
  const down = $derived(setting === 'as-left' ? scene.as_left?.down : 0);
  const lacksEntrance = $derived(
    scene.map && setting === 'afresh' && !scene.in_play && !scene.cast.some(({ hero }) => hero),
  );
  const facts = $derived([
    discarded && 'Discarded',
    scene.chapter,
    scene.map ? `A map of ${scene.map.join(' × ')} squares` : 'No map',
    scene.played && 'Played',
  ]);

  const edit = () => router.go(sceneEditorLink(table.api.seat.table, scene.id));
  const bringBack = () => table.commands.run({ verb: 'restore-scene', name: scene.id });
</script>

<article class="stack">
  <header class="row wrap">
    <div class="grow">
      <h2>{scene.name}</h2>
      <p class="small muted">{facts.filter(Boolean).join(' · ')}</p>
    </div>
    {#if discarded}
      <Button variant="primary" icon={ArchiveRestore} onclick={bringBack}>Bring it back</Button>
    {:else}
      <SceneMenu {scene} />
      <Button icon={Pencil} onclick={edit}>Edit</Button>
      <GoThere {scene} label="Go there" />
    {/if}
  </header>
  {#if !discarded}<SettingChoice {scene} />{/if}
  <h3 class="eyebrow">Who the party meets</h3>
  <ul>
    {#each others as one (one)}
      <li class="row">
        <Token
          name={one.name}
          drawing={one.drawing}
          outline={sideOutline(one.side)}
          tone={sideTone(one.side)}
          size={36}
        />
        <span class="grow">
          <span class="display">{one.name}{one.count > 1 ? ` × ${one.count}` : ''}</span>
          <span class="small muted">{titled(one.side)}</span>
        </span>
        {#if one.hidden}<Chip icon={EyeOff}>Hidden</Chip>{/if}
      </li>
    {:else}
      <li class="small muted">Nobody. The heroes have the place to themselves.</li>
    {/each}
  </ul>
  {#if down}<p class="small muted">Not counting {down} who fell.</p>{/if}
  {#if discarded}
    <p class="small notes">{scene.notes}</p>
  {:else}
    {#if lacksEntrance}
      <p class="small muted">
        The heroes have no places on this map yet. Once you have heroes, press <b>Edit</b> and drag them
        to where they come in.
      </p>
    {/if}
    {#if others.length}{#key setting}<SceneOdds {scene} {setting} />{/key}{/if}
    <Notes {scene} />
    <SoundChoice {scene} />
  {/if}
</article>

<style>
  article {
    padding: var(--space-4);
  }
  header .grow {
    flex-basis: 200px;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(230px, 1fr));
    gap: var(--space-2);
  }
  li.row {
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .notes {
    white-space: pre-line;
  }
  .display {
    display: block;
  }
</style>
