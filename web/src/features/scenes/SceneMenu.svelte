<!-- @component What is done to a scene now and then: renaming, copying, filing and discarding it. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import History from '@lucide/svelte/icons/history';
  import TextCursor from '@lucide/svelte/icons/text-cursor-input';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Outline } from '../../api/types';
  import { useTable } from '../../table/table';
  import { Button, Popover, Select, toasts, type Icon } from '../../ui';
  import MenuList from '../../ui/MenuList.svelte';
  import { download } from '../../widgets/files';
  import ThemeChoice from '../stage/ThemeChoice.svelte';
  import { chapterChoices } from './chapters';
  import NameDialog from './NameDialog.svelte';
  import SceneHistory from './SceneHistory.svelte';
  import { scenesPageState, selectScene } from '../../widgets/sceneSelection';

  let { scene }: { scene: Outline } = $props();

  const table = useTable();
  const chapters = $derived(chapterChoices(table.resources.scenes.current ?? []));
  let open = $state(false);
  let dialog = $state<'rename' | 'duplicate' | 'history'>();
  const onclose = () => (dialog = undefined);

  const mark = () => table.commands.run({ verb: 'mark-played', name: scene.id, off: scene.played });
  const playWithNoGm = () => table.commands.run({ verb: 'no-gm' }, () => table.navigation.show());
  const save = () => download(table, `scenes/file?name=${scene.id}`, scene.name);
  const file = (chapter: string) =>
    table.commands.run({ verb: 'move-scene', name: scene.id, chapter });

  async function discard() {
    const { id, name } = scene;
    if (!(await table.commands.run({ verb: 'discard-scene', name: id }))) return;
    scenesPageState(table).chosen = null;
    const run = () =>
      table.commands.run({ verb: 'restore-scene', name: id }, () => selectScene(table, id));
    toasts.show({ message: `${name} is discarded.`, action: { label: 'Bring it back', run } });
  }
</script>

{#snippet item(icon: Icon, label: string, run: () => unknown)}
  <Button variant="quiet" {icon} onclick={() => ((open = false), run())}>{label}</Button>
{/snippet}

<Popover bind:open label={scene.name}>
  {#snippet trigger(props)}<Button {...props} variant="quiet" icon={Ellipsis}>
      More
    </Button>{/snippet}
  <MenuList>
    {#if scene.in_play}{@render item(Bot, 'Play with no GM', playWithNoGm)}<ThemeChoice
        worded
      />{/if}
    {@render item(TextCursor, 'Rename', () => (dialog = 'rename'))}
    {@render item(Copy, 'Duplicate', () => (dialog = 'duplicate'))}
    {@render item(Check, scene.played ? 'Mark as still to come' : 'Mark as played', mark)}
    {#if scene.has_history}{@render item(History, 'History', () => (dialog = 'history'))}{/if}
    {@render item(Download, 'Save as a file', save)}
    {@render item(Trash, 'Discard', discard)}
    {#if chapters.length > 1}
      <Select label="Chapter" items={chapters} bind:value={() => scene.chapter, file} />
    {/if}
  </MenuList>
</Popover>

{#if dialog === 'rename'}
  <NameDialog
    title="Rename the scene"
    draftName="rename-scene.{scene.id}"
    initial={scene.name}
    submit="Rename"
    command={(name) => ({ verb: 'rename-scene', old: scene.id, new: name })}
    {onclose}
  />
{:else if dialog === 'duplicate'}
  <NameDialog
    title="A copy of {scene.name}"
    draftName="duplicate-scene.{scene.id}"
    initial="{scene.name} copy"
    submit="Duplicate"
    command={(name) => ({ verb: 'duplicate-scene', name: scene.id, new: name })}
    onsent={({ id }) => selectScene(table, id as string)}
    {onclose}
  />
{:else if dialog === 'history'}
  <SceneHistory {scene} {onclose} />
{/if}
