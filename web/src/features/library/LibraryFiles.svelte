<!-- @component The buttons that bring files into the library, and save it as one. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Kind } from '../../api/types';
  import { saveFile } from '../../browser/saving';
  import { useTable } from '../../table/table';
  import { Button, lazy, Popover, toasts } from '../../ui';
  import { explain } from '../../ui/errors';
  import { download } from '../../widgets/files';
  import OpenFile from '../../widgets/OpenFile.svelte';
  import Conflicts from '../entries/Conflicts.svelte';
  import { isSpreadsheet, SheetSource } from '../spreadsheets/source.svelte';

  interface Props {
    /** The shelf that is open. */
    kind: Kind | undefined;
    /** Is told just before a file's entries come in. */
    onimporting: () => void;
    /** Is told which shelf a spreadsheet has gone to. */
    onfilled: (kind: string) => void;
  }

  let { kind, onimporting, onfilled }: Props = $props();

  const ImportSheet = lazy(() => import('../spreadsheets/ImportSheet.svelte'));
  const table = useTable();
  const source = new SheetSource(table);
  let conflicts: Conflicts;
  let exporting = $state(false);

  async function importFile(toml: string): Promise<boolean> {
    const kept = await conflicts.settle(toml);
    if (!kept) return false;
    onimporting();
    const reply = await table.commands.run({ verb: 'import', toml, ...kept });
    if (reply) toasts.show({ message: reply.events[0]?.text ?? 'Imported.' });
    return !!reply;
  }

  async function importSheet(toml: string, kind: string): Promise<boolean> {
    const done = await importFile(toml);
    if (done) onfilled(kind);
    return done;
  }

  async function previewIfSheet(file: File): Promise<boolean> {
    const isSheet = await isSpreadsheet(file);
    if (isSheet) await source.choose(file);
    return isSheet;
  }

  async function saveSheet(file_type: 'xlsx' | 'csv', kind = '') {
    exporting = false;
    try {
      const query = new URLSearchParams({ file_type, kind });
      const file = await table.api.getBlob(`content/spreadsheet?${query}`);
      saveFile(file, `${table.view.game}-${kind || 'library'}.${file_type}`);
    } catch (error) {
      toasts.show({ message: explain(error), tone: 'warn' });
    }
  }

  function saveToml() {
    exporting = false;
    void download(table, 'content/file', `${table.view.game}-library`);
  }
</script>

<Popover label="Export" bind:open={exporting}>
  {#snippet trigger(props)}
    <Button {...props} variant="quiet" icon={Download}>Export</Button>
  {/snippet}
  <div class="stack">
    {#if kind}
      <Button onclick={() => saveSheet('xlsx', kind.key)}>{kind.label} as XLSX</Button>
      <Button onclick={() => saveSheet('csv', kind.key)}>{kind.label} as CSV</Button>
    {/if}
    <Button onclick={() => saveSheet('xlsx')}>Everything as XLSX</Button>
    <Button onclick={saveToml}>Everything as a Tabard file</Button>
  </div>
</Popover>
<OpenFile label="Import" divert={previewIfSheet} onread={importFile} />
<Button onclick={() => (source.draft.open = true)}>Spreadsheet</Button>

{#if source.draft.open}
  <ImportSheet {source} likelyKind={kind?.key ?? ''} onimport={importSheet} />
{/if}
<Conflicts bind:this={conflicts} />

<style>
  .stack {
    --gap: var(--space-2);
  }
</style>
