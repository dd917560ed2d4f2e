<!-- @component A table's layout: the stage beside its panels on a laptop, and all as tabs on a phone. -->
<script lang="ts">
  import PanelRightClose from '@lucide/svelte/icons/panel-right-close';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Swords from '@lucide/svelte/icons/swords';
  import UserRound from '@lucide/svelte/icons/user-round';
  import { tick, untrack, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import Loot from '../features/improvise/Loot.svelte';
  import Reading from '../features/journal/Reading.svelte';
  import Handout from '../features/log/Handout.svelte';
  import LogPanel from '../features/log/LogPanel.svelte';
  import Recap from '../features/log/Recap.svelte';
  import { ShopStrip } from '../features/money';
  import Questions from '../features/prompts/Questions.svelte';
  import TurnAlert from '../features/prompts/TurnAlert.svelte';
  import News from '../features/stage/News.svelte';
  import { provideFoldedStrip } from '../features/stage/strip';
  import type { GamePage } from '../table/gameClient';
  import { useTable } from '../table/table';
  import { Boundary, Button, holdsToasts, IconButton, Tabs, wide } from '../ui';

  interface Props {
    pages: GamePage[];
    /** Pages for preparing, set apart from those for playing. */
    prepPages?: GamePage[];
    /** More panels to keep beside the stage. */
    sidePanels?: GamePage[];
    bar: Snippet;
    /** Kept in sight above the panels. */
    strip?: Snippet;
    /** Comes and goes with the questions, so that a fight's map holds still. */
    notice?: Snippet;
    stage: Snippet;
    sheet: Snippet;
  }

  let {
    pages,
    prepPages = [],
    sidePanels = [],
    bar,
    strip,
    notice,
    stage,
    sheet,
  }: Props = $props();
  const table = useTable();

  /** A phone on its side, or a small tablet, where words would cover too much of the map. */
  const cramped = new MediaQuery('max-width: 1100px');
  let unread = $state(0);
  let corner = $state<HTMLElement>();
  let questionsHeight = $state(0);
  const log = $derived({ value: 'log', label: 'Log', icon: ScrollText, badge: unread });
  const SHEET = { value: 'sheet', label: 'Sheet', icon: UserRound };
  const tab = ({ label, icon }: GamePage) => ({ value: label, label, icon });
  const playing = $derived([{ value: 'stage', label: 'Play', icon: Swords }, ...pages.map(tab)]);
  const preparing = $derived(prepPages.map((page, index) => ({ ...tab(page), apart: !index })));
  const stages = $derived([...playing, ...preparing]);
  const panels = $derived(
    wide.current ? [log, SHEET, ...sidePanels.map(tab)] : [...playing, SHEET, log, ...preparing],
  );
  const panel = $derived(
    (panels.find(({ value }) => value === table.navigation.panel) ?? panels[0])?.value ?? '',
  );
  const page = $derived(
    stages.some(({ value }) => value === table.navigation.page) ? table.navigation.page : 'stage',
  );
  const onStage = $derived(
    (wide.current ? page : panel) === 'stage' && (table.isGm || !table.navigation.building),
  );
  /** A fight's map has the room: questions float over it, and the panels can fold away. */
  const battle = $derived(
    onStage && !!table.view.round && !!table.view.board && !table.navigation.editingMap,
  );
  const folded = $derived(battle && wide.current && !table.navigation.unfolded);
  const reading = $derived(panel === 'log' && !folded);
  provideFoldedStrip(() => (folded ? strip : undefined));

  /** The button that had the focus has just gone. */
  async function fold(away: boolean) {
    table.navigation.unfolded = !away;
    await tick();
    corner?.querySelector('button')?.focus();
  }

  $effect(() => {
    const said = table.log.news.filter(({ kind }) => kind === 'chat').length;
    untrack(() => (unread += reading ? 0 : said));
  });
  $effect(() => {
    if (reading) unread = 0;
  });
</script>

{#snippet content(name: string)}
  {const Page = $derived(
    [...pages, ...prepPages, ...sidePanels].find(({ label }) => label === name)?.Page,
  )}
  {#if Page}
    <Page />
  {:else if name === 'log'}
    <LogPanel />
  {:else}
    {@render (name === 'sheet' ? sheet : stage)()}
  {/if}
{/snippet}

{#snippet tabs()}
  <Tabs
    label="Panels"
    items={panels}
    bottom={!wide.current}
    children={content}
    bind:value={() => panel, (value) => (table.navigation.panel = value)}
  />
{/snippet}

<div class="frame">
  <Boundary children={bar} />
  <div class="body">
    <main>
      {#if !wide.current && strip}
        <div class={['strip', { abreast: battle }]} data-above-map>{@render strip()}</div>
      {/if}
      <div
        class={['questions', { floating: battle, wide: wide.current }]}
        aria-live="polite"
        bind:offsetHeight={questionsHeight}
      >
        <Questions />
        {#if table.game.Prompts}<Boundary><table.game.Prompts /></Boundary>{/if}
        {#if table.view.groups.length || table.view.on_stairs.length}
          {#await import('../features/dungeon/DungeonPrompts.svelte') then { default: Prompts }}
            <Prompts />
          {/await}
        {/if}
        <TurnAlert {onStage} />
        {#if table.view.money?.shop && !table.view.round}<ShopStrip
            shop={table.view.money.shop}
          />{/if}
        {#if table.view.clocks.length || table.view.reminders.length}
          {#await import('../features/clocks/ClockPrompts.svelte') then { default: Prompts }}
            <Prompts />
          {/await}
        {/if}
        <Loot />
        {@render notice?.()}
      </div>
      <!-- What lies along the top of a map keeps below `--covered`, and so clear of the questions. -->
      <div class="stage" style:--covered="{battle ? questionsHeight : 0}px" {@attach holdsToasts}>
        {#if !wide.current}
          {@render tabs()}
        {:else if stages.length > 1}
          <Tabs
            label="Pages"
            items={stages}
            rail
            children={content}
            bind:value={() => page, (value) => table.navigation.show(value)}
          />
        {:else}
          <Boundary children={stage} />
        {/if}
      </div>
      {#if battle && wide.current}
        <div class="corner" bind:this={corner}>
          {#if folded}
            {const label = $derived(`Log and sheet${unread ? ` · ${unread} new` : ''}`)}
            {#if cramped.current}
              <IconButton icon={ScrollText} {label} onclick={() => fold(false)} />
            {:else}
              <Button icon={ScrollText} onclick={() => fold(false)}>{label}</Button>
            {/if}
            <News />
          {:else}
            <IconButton
              icon={PanelRightClose}
              label="Fold the panels away"
              onclick={() => fold(true)}
            />
          {/if}
        </div>
      {/if}
    </main>
    {#if wide.current && !folded}<aside aria-label="Log and sheet">
        {@render strip?.()}
        <div class="panels">{@render tabs()}</div>
      </aside>{/if}
  </div>
</div>

<Handout />
<Reading />
<Recap />

<style>
  .frame,
  aside,
  main {
    display: flex;
    flex-direction: column;
  }
  .frame {
    height: 100dvh;
  }
  .body,
  main,
  .panels,
  .stage {
    flex: 1;
    min-width: 0;
    min-height: 0;
  }
  .body {
    display: flex;
  }
  main {
    position: relative;
  }
  .strip {
    flex: none;
  }
  /* Over a phone's map it is one row that slides, so the map holds still from turn to turn. */
  .abreast {
    position: relative;
    display: flex;
    height: var(--strip);
    overflow: auto hidden;
  }
  .abreast > :global(:first-child) {
    order: 1;
    width: 100%;
  }
  .questions,
  .stage {
    position: relative;
    overflow-y: auto;
  }
  .questions {
    flex: none;
    max-height: 50dvh;
  }
  .floating {
    position: absolute;
    z-index: 2;
    inset: 0 0 auto;
    max-height: 40dvh;
    box-shadow: var(--shadow);
  }
  /* The first row over a phone's map stays in reach: the GM's strip, or the order of turns. */
  main:has(:global([data-above-map])) .floating:not(.wide) {
    top: var(--strip);
  }
  .floating.wide {
    inset: var(--space-2) auto auto calc(var(--rail) + var(--column) + var(--space-2));
    width: min(560px, 100% - var(--rail) - var(--column) - 2 * var(--target));
    border-radius: var(--radius);
  }
  .corner {
    position: absolute;
    inset: var(--space-2) var(--space-2) auto auto;
    display: grid;
    justify-items: end;
    gap: var(--space-1);
    max-width: 280px;
    pointer-events: none;
  }
  .corner > :global(button) {
    border: 1px solid var(--line);
    background: var(--surface);
    pointer-events: auto;
  }
  aside {
    width: clamp(330px, 26.5vw, 460px);
    border-left: 1px solid var(--line);
    background: var(--surface);
  }
</style>
