<script lang="ts">
  import SendHorizontal from '@lucide/svelte/icons/send-horizontal';
  import { IconButton } from '../../ui';
  import { useTable } from '../table.svelte';
  import DiceTray from './DiceTray.svelte';

  const table = useTable();
  let text = $state('');

  async function send(event: SubmitEvent) {
    event.preventDefault();
    const said = text.trim();
    if (!said) return;
    text = '';
    const accepted = await table.run(
      said.startsWith('/') ? said.slice(1) : { verb: 'say', text: said },
    );
    if (!accepted) text ||= said;
  }
</script>

<div class="row">
  <DiceTray />
  <form class="row grow" onsubmit={send}>
    <input
      class="control"
      aria-label="Say something"
      placeholder="Say something, or /roll 2d6"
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
