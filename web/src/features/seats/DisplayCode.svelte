<!-- @component A short code for the display, where its link would have to be typed with a remote control. -->
<script lang="ts">
  import Tv from '@lucide/svelte/icons/tv';
  import type { Schema } from '../../api/types';
  import { useTable } from '../../table/table';
  import { Button, toasts } from '../../ui';

  let { link }: { link: string } = $props();
  const table = useTable();
  const address = $derived(link.replace(/\/?#.*/, ''));
  let issued = $state<Schema<'DisplayCode'>>();

  function issue() {
    table.api
      .post<Schema<'DisplayCode'>>('display-code', {})
      .then((made) => (issued = made), toasts.showError);
  }
</script>

{#if issued}
  <p>On the television, open <b>{address}</b> and type this code.</p>
  <output aria-label="Display code">{issued.code.replace(/.../, '$& ')}</output>
  <p class="small muted">It works once, within {issued.minutes} minutes.</p>
{/if}
<div class="row">
  <Button icon={Tv} onclick={issue}>{issued ? 'Another code' : 'Use a short code instead'}</Button>
</div>

<style>
  b {
    overflow-wrap: anywhere;
  }

  output {
    font-size: 2rem;
    font-weight: 700;
    letter-spacing: 0.08em;
    line-height: 1;
  }
</style>
