<!-- @component A number that the server keeps. A step counts from the last one, even if that is still on its way. -->
<script lang="ts">
  import { Stepper } from '../ui';

  interface Props {
    label: string;
    value: number;
    min?: number;
    max?: number;
    /** Resolves to null if it is refused. */
    onsave: (value: number) => Promise<unknown>;
  }

  let { value, onsave, ...stepper }: Props = $props();
  const saved = $derived(value);
  /** The last number sent, until the server has refused it or shown it. */
  let asked = $state<number>();
  let unanswered = 0;

  async function ask(wanted: number) {
    asked = wanted;
    unanswered++;
    const reply = await onsave(wanted);
    unanswered--;
    if (!unanswered && (!reply || saved === asked)) asked = undefined;
  }

  // A reply may come before the view that it makes.
  $effect(() => {
    void saved;
    if (!unanswered) asked = undefined;
  });
</script>

<Stepper {...stepper} bind:value={() => asked ?? saved, ask} />
