<!-- @component An action that is prepared, and waits to be fired. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Button } from '../../../ui';
  import { Prompt } from '../../shared';
  import { useWordsDraft } from '../stage/words';
  import { useTable, type Sheet } from '../table';

  let { sheet }: { sheet: Sheet } = $props();
  const table = useTable();

  // Only now is it certain: a target had still to be chosen, and perhaps the GM to be asked.
  onMount(useWordsDraft(() => ['prepare', sheet.id]).discard);

  function aimAnew() {
    table.navigation.show();
    table.picker.beginFor(sheet.id, 'trigger');
  }
</script>

<Prompt label="Ready" lead="{sheet.name} is ready." text={sheet.prepared}>
  <Button onclick={() => table.commands.run({ verb: 'trigger', who: sheet.id })}>Fire it</Button>
  {#if sheet.prepared_aims}<Button onclick={aimAnew}>At another</Button>{/if}
</Prompt>
