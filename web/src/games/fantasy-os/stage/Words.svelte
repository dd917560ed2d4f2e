<!-- @component The actions that need a few words first: preparing, the surroundings, and Glory. -->
<script lang="ts" module>
  export const WORDED = {
    prepare: { title: 'Prepare an action', label: 'When?', example: 'it steps through the door' },
    use: { title: 'Use the surroundings', label: 'What?', example: 'the lever' },
    glory: {
      title: 'Spend a Glory Point',
      label: 'What happens?',
      example: 'I swing from the rope',
    },
  };
</script>

<script lang="ts">
  import { Button, Dialog, Field } from '../../../ui';
  import { useTable } from '../table';

  let { kind, onclose }: { kind: keyof typeof WORDED; onclose: () => void } = $props();
  const table = useTable();
  const { hand } = table;
  const { title, label, example } = $derived(WORDED[kind]);
  let typed = $state('');
  const words = $derived(typed.trim() || undefined);
  const glory = $derived({ verb: 'glory', side: table.isGm ? 'gm' : 'players', what: words });

  function frame(prompt: string, around: Record<string, unknown>) {
    hand.framing = { prompt, wrap: (command) => ({ ...around, command }) };
    table.turnTo();
    onclose();
  }

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const who = hand.actor?.id;
    if (kind === 'prepare') frame('Choose what to prepare', { verb: 'prepare', who, when: words });
    else if (await table.run(kind === 'use' ? { verb: 'use', who, thing: words } : glory))
      onclose();
  }
</script>

<Dialog {title} {onclose}>
  <form class="stack" onsubmit={submit}>
    <Field {label} placeholder={example} maxlength={kind === 'use' ? 80 : 300} bind:value={typed} />
    <Button type="submit" variant="primary" large disabled={kind !== 'prepare' && !words}>
      {#if kind === 'glory'}{table.isGm ? 'Spend it' : 'Propose it to the GM'}
      {:else}{kind === 'use' ? 'Use it' : 'Choose the action'}{/if}
    </Button>
    {#if kind === 'glory' && hand.actor}
      <Button disabled={!words} onclick={() => frame('Choose the rule to break', glory)}>
        With an action that breaks the rules
      </Button>
    {/if}
  </form>
</Dialog>
