<script lang="ts">
  import SendHorizontal from '@lucide/svelte/icons/send-horizontal';
  import { IconButton, listed } from '../../ui';
  import { useTable } from '../table.svelte';
  import Audience from './Audience.svelte';
  import DiceTray from './DiceTray.svelte';

  const table = useTable();
  let text = $state('');
  let to = $state<string[]>([]);

  const hearers = $derived(
    listed(table.view.seats.filter(({ id }) => to.includes(id)).map(({ name }) => name)),
  );

  async function send(event: SubmitEvent) {
    event.preventDefault();
    const said = text.trim();
    if (!said) return;
    text = '';
    const accepted = await table.run(
      said.startsWith('/')
        ? said.slice(1)
        : to.length
          ? { verb: 'whisper', to: to.join(','), text: said }
          : { verb: 'say', text: said },
    );
    if (!accepted) text ||= said;
  }
</script>

<div class="row">
  <DiceTray />
  <Audience bind:to bind:caption={text} />
  <form class="row grow" onsubmit={send}>
    <input
      class="control"
      aria-label="Say something"
      placeholder={to.length ? `Whisper to ${hearers}` : 'Say something, or /roll'}
      autocomplete="off"
      enterkeyhint="send"
      bind:value={text}
    />
    <IconButton type="submit" icon={SendHorizontal} label="Send" />
  </form>
</div>

<style>
  div {
    padding: var(--space-2) var(--space-1);
    border-top: 1px solid var(--line);
  }
  .row {
    gap: var(--space-1);
  }
</style>
