<!-- @component A line for whatever the lists do not offer. -->
<script lang="ts">
  import { Button, Field } from '../../../ui';

  interface Props {
    label: string;
    verb: string;
    send: (text: string) => Promise<unknown>;
  }

  let { label, verb, send }: Props = $props();
  let text = $state('');

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (await send(text.trim())) text = '';
  }
</script>

<form class="row" onsubmit={submit}>
  <div class="grow"><Field {label} maxlength={80} bind:value={text} /></div>
  <Button type="submit" disabled={!text.trim()}>{verb}</Button>
</form>

<style>
  form {
    align-items: end;
  }
</style>
