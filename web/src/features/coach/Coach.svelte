<!-- @component Explains one idea at a time, until the player acts or says that they have got it. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import LightbulbOff from '@lucide/svelte/icons/lightbulb-off';
  import LogOut from '@lucide/svelte/icons/log-out';
  import { onMount, untrack } from 'svelte';
  import { recall, remember } from '../../browser/storage';
  import { router } from '../../router.svelte';
  import type { Hint, Moment } from '../../table/hints';
  import { useTable } from '../../table/table';
  import { IconButton, toasts } from '../../ui';
  import Band from './Band.svelte';
  import { hintsWanted } from './wanted.svelte';

  const SUMS: Hint = {
    title: 'Why that number',
    say: ({ events, turn }) =>
      !turn &&
      events.some(({ sums }) => sums.length) &&
      'The Log shows how every roll adds up. Tap any part of a sum there to read its rule.',
  };

  const table = useTable();
  const trial = !!table.view.no_gm?.trial;
  const everywhere = `learned.${table.view.game}`;
  /** A trial explains everything afresh, and what it has explained is not repeated elsewhere. */
  const here = trial ? `${table.storageKey}.learned` : everywhere;

  let hints = $state.raw<Hint[]>([]);
  let learned = $state.raw(recall<string[]>(here, []));
  onMount(async () => (hints = [...((await table.game.hints?.())?.default ?? []), SUMS]));

  const moment = $derived.by((): Moment | undefined => {
    const { view, log, picker, selection, game } = table;
    const hero = selection.actor;
    if (!hero) return;
    const began = log.events.findLastIndex(({ kind }) => kind === 'fight');
    const events = log.events.slice(began + 1).filter(({ entry }) => !log.undone[entry]);
    return { view, hero, events, turn: game.isToAct(hero, view) ? picker.options : undefined };
  });
  const hint = $derived(
    hints
      .filter(({ title }) => !learned.includes(title))
      .map((each) => ({ lead: each.title, text: (moment && each.say(moment)) || '' }))
      .find(({ text }) => text),
  );

  function learn(title: string) {
    learned = [...learned, title];
    for (const key of [here, everywhere]) remember(key, [...new Set([title, ...recall(key, [])])]);
  }

  /** The hint that was on the screen before the latest update. */
  let shown: string | undefined;
  $effect(() => {
    const { news } = table.log;
    untrack(() => {
      const acted = news.some(({ by, undoable }) => undoable && by === table.view.seat.name);
      if (acted && shown) learn(shown);
    });
  });
  $effect(() => void (shown = hint?.lead));

  function stop() {
    hintsWanted.on = false;
    toasts.show({ message: 'No more hints. Your sheet has a switch to bring them back.' });
  }

  /** A question, such as for real dice, needs the room and says what to do next. */
  const asked = $derived(table.view.questions.some(({ may_answer }) => may_answer));

  const idle = $derived(
    moment?.turn
      ? { lead: 'Your turn', text: 'Try whatever you like. Nothing here touches a campaign.' }
      : { lead: 'The bots are playing', text: 'Watch what they do. Your turn will come round.' },
  );
</script>

{#if (hint && !asked) || trial}
  <Band label="Coach" icon={Lightbulb} {...hint ?? idle}>
    {#if hint}<IconButton icon={Check} label="Got it" onclick={() => learn(hint.lead)} />{/if}
    {#if trial}
      <IconButton icon={LogOut} label="Leave the fight" onclick={() => router.go('#/')} />
    {:else}
      <IconButton icon={LightbulbOff} label="No more hints" onclick={stop} />
    {/if}
  </Band>
{/if}
