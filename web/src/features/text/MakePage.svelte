<!-- @component Offers to make the page that a link names in vain. -->
<script lang="ts">
  import type { Schema } from '../../api/types';
  import { useTable } from '../../table/table';
  import { Button, toasts } from '../../ui';
  import { JournalPlace } from './journalPlace';
  import { useSurroundings } from './surroundings';

  let { name }: { name: string } = $props();
  const table = useTable();
  const { home } = useSurroundings();

  async function make() {
    const folders = name.split('/');
    const page = { ...home, title: folders.pop(), folder: folders.join('/') || home.folder };
    try {
      const { id } = await table.api.post<Schema<'SavedPage'>>('journal', page);
      new JournalPlace(table).open(id, { editing: true });
    } catch (error) {
      toasts.showError(error);
    }
  }
</script>

<div class="stack">
  <p>Nothing is called “{name}” yet.</p>
  <Button variant="primary" onclick={make}>Make the page</Button>
</div>
