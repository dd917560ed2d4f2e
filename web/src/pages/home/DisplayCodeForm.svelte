<!-- @component Opens the shared display by the short code that the GM was shown. -->
<script lang="ts">
  import { request } from '../../api/http';
  import type { Schema } from '../../api/types';
  import { router } from '../../router.svelte';
  import { Button, Field } from '../../ui';
  import { explain } from '../../ui/errors';

  let code = $state('');
  let error = $state('');

  function submit(event: SubmitEvent) {
    event.preventDefault();
    request<Schema<'DisplayKey'>>('display-key', undefined, { code }).then(
      ({ table, key }) => router.go(`#/table/${table}/${key}`),
      (failure) => (error = explain(failure)),
    );
  }
</script>

<form class="stack" onsubmit={submit}>
  <Field
    label="The GM’s code for the display"
    bind:value={code}
    {error}
    oninput={() => (error = '')}
    required
    inputmode="numeric"
    autocomplete="off"
  />
  <Button type="submit">Show the table</Button>
</form>
