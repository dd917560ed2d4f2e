<!-- @component A button on the sheet that opens a small form, which sends one command. -->
<script lang="ts" generics="Own extends GameCommand = never">
  import type { Snippet } from 'svelte';
  import type { Command, GameCommand } from '../api/commands';
  import type { View } from '../api/types';
  import type { Revision } from '../table/commandSender';
  import { useTable } from '../table/table';
  import { Button, Dialog, IconButton, type Icon } from '../ui';

  /** Like `NoInfer`, which would stop the union from being narrowed by its verb. */
  type Given<T> = [T][T extends unknown ? 0 : never];

  interface Props {
    title: string;
    icon: Icon;
    /** The words of the button that opens it. Without them it is an icon. */
    label?: string;
    description?: string;
    /** The words of the button that sends it. */
    submit: string;
    /** Null until the form is complete. */
    command: Command<Given<Own>> | Revision | null;
    /** Fills the form afresh. */
    onopen?: () => void;
    /** The command was accepted, so its draft can be discarded. */
    onsent?: () => void;
    children: Snippet;
  }

  let { title, icon, label, description, submit, command, onopen, onsent, children }: Props =
    $props();
  const table = useTable<View, Own>();
  let open = $state(false);
  /** Counted, so that a slow reply does not throw away what has been typed since. */
  let edits = 0;

  function begin() {
    onopen?.();
    open = true;
  }

  async function send(event: SubmitEvent) {
    event.preventDefault();
    if (!command) return;
    const sent = edits;
    await table.commands.run(command, () => {
      if (edits !== sent) return;
      open = false;
      onsent?.();
    });
  }
</script>

{#if label}
  <Button {icon} onclick={begin}>{label}</Button>
{:else}
  <IconButton {icon} label={title} onclick={begin} />
{/if}

{#if open}
  <Dialog {title} {description} bind:open>
    <form class="stack" onsubmit={send} oninput={() => edits++}>
      {@render children()}
      <Button type="submit" variant="primary" large disabled={!command}>{submit}</Button>
    </form>
  </Dialog>
{/if}
