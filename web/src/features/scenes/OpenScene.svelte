<!-- @component A button that brings in scene files, and asks before it overwrites anything. -->
<script lang="ts">
  import type { CommonCommand, FieldsOf } from '../../api/commands';
  import type { Schema } from '../../api/types';
  import { useTable } from '../../table/table';
  import AskDialog from '../../widgets/AskDialog.svelte';
  import OpenFile from '../../widgets/OpenFile.svelte';
  import Conflicts from '../entries/Conflicts.svelte';
  import { selectScene } from '../../widgets/sceneSelection';

  type SceneFile = FieldsOf<CommonCommand, 'prepare-scene'>;

  const table = useTable();
  let conflicts: Conflicts;
  let dialog: AskDialog;

  async function open(text: string, maps: File[]): Promise<boolean> {
    const { toml, map_file, namesake } = await table.api.post<Schema<'ScenePreview'>>(
      'scenes/preview',
      new Blob([text]),
    );
    const file: SceneFile = { toml, upload: map_file ? await uploadMap(map_file, maps) : null };
    const kept = await conflicts.settle(toml);
    if (!kept || (namesake && !(await mayReplace(namesake)))) return false;
    const fields = { ...file, ...kept, to_library: true, replace: !!namesake };
    const { result } = await table.commands.attempt({ verb: 'prepare-scene', ...fields });
    selectScene(table, result.id as string);
    return true;
  }

  /** A scene's `map_file` is uploaded by itself, from among the files that were chosen with it. */
  async function uploadMap(name: string, maps: File[]): Promise<string> {
    const file = maps.find((each) => each.name === name);
    if (!file) throw new Error(`This scene is played on ${name}. Choose both files together.`);
    return (await table.api.upload<Schema<'UploadedMap'>>('maps', file)).id;
  }

  const mayReplace = (name: string) =>
    dialog.ask(
      `"${name}" is prepared already`,
      'If you replace it, the version that you have now stays in its history, and you can go back to it.',
      [{ label: 'Replace it', value: true }],
    );
</script>

<OpenFile label="Open a scene file" withMaps onread={open} />
<Conflicts bind:this={conflicts} />
<AskDialog bind:this={dialog} />
