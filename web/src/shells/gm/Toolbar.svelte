<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Dices from '@lucide/svelte/icons/dices';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import Skull from '@lucide/svelte/icons/skull';
  import Wand from '@lucide/svelte/icons/wand-sparkles';
  import type { Component } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import Improvise from '../../features/improvise/Improvise.svelte';
  import Invite from '../../features/seats/Invite.svelte';
  import MuteButton from '../../features/sound/MuteButton.svelte';
  import { useTable } from '../../table/table';
  import { Button, Dialog, IconButton, ThemeButton, wide, type Icon } from '../../ui';
  import ConnectionStatus from '../../widgets/ConnectionStatus.svelte';
  import UndoButtons from '../../widgets/UndoButtons.svelte';
  import AddFoe from './AddFoe.svelte';
  import CommandBar from './CommandBar.svelte';
  import RulesAndHelp from './RulesAndHelp.svelte';
  import StoryClock from './StoryClock.svelte';

  const table = useTable();
  const { CheckForm, FightControls } = table.game;
  const roomy = new MediaQuery('min-width: 1340px');
  /** In a fight on a phone, the stage needs the room, so the header keeps to two rows. */
  const tight = $derived(!!table.view.round && !wide.current);
  const phone = new MediaQuery('max-width: 599px');
  /** Over a map it keeps to one, until the GM asks for the tools. */
  const folding = $derived(
    tight && phone.current && !!table.view.board && ['', 'stage'].includes(table.navigation.panel),
  );
  let unfolded = $state(false);

  interface Tool {
    label: string;
    title: string;
    icon: Icon;
    Body: Component<{ done: () => void }>;
    large?: boolean;
  }

  const TOOLS: Tool[] = [
    { label: 'Add foe', title: 'Bring someone in', icon: Skull, Body: AddFoe },
    ...(CheckForm ? [{ label: 'Check', title: 'Roll a check', icon: Dices, Body: CheckForm }] : []),
    { label: 'Improvise', title: 'Improvise', icon: Wand, Body: Improvise, large: true },
    {
      label: 'Rules and help',
      title: 'The rules',
      icon: BookOpen,
      Body: RulesAndHelp as Component,
      large: true,
    },
    {
      label: 'Invite',
      title: 'Invite your players',
      icon: QrCode,
      Body: Invite as Component,
      large: true,
    },
  ];
  let open = $state.raw<Tool>();
  const close = () => (open = undefined);

  const players = $derived(table.view.seats.filter(({ role }) => role === 'player').length);
</script>

<header class={['row', { tight, folding, folded: folding && !unfolded }]}>
  <a href="#/" aria-label="All campaigns" title="All campaigns">
    <img src="./icon.svg" alt="" width="28" height="28" />
  </a>
  <div class="title">
    <h1 class="truncate">{table.view.name}</h1>
    <div class="row">
      <ConnectionStatus /><span class="muted truncate">
        · {tight
          ? `Round ${table.view.round}`
          : `${players || 'No'} player${players === 1 ? '' : 's'}`}
        {#if roomy.current && table.view.campaign !== table.view.name}· {table.view.campaign}{/if}
      </span>
    </div>
  </div>
  {#if table.view.round && !tight}<p class="round display">Round {table.view.round}</p>{/if}
  <FightControls />
  {#if !tight}<StoryClock />{/if}
  <UndoButtons />
  {#if folding}
    <IconButton
      icon={unfolded ? ChevronUp : ChevronDown}
      label="The GM’s tools"
      aria-expanded={unfolded}
      onclick={() => (unfolded = !unfolded)}
    />
  {/if}
  {#if !folding || unfolded}<CommandBar {tight} />{/if}
  <div class="tools">
    {#each TOOLS as tool (tool)}
      {#if roomy.current && tool.icon !== BookOpen}
        <Button
          variant={tool.label === 'Invite' && !players ? 'plain' : 'quiet'}
          icon={tool.icon}
          onclick={() => (open = tool)}
        >
          {tool.label}
        </Button>
      {:else}
        <IconButton icon={tool.icon} label={tool.label} onclick={() => (open = tool)} />
      {/if}
    {/each}
    {#if table.view.round}<MuteButton />{/if}
    <ThemeButton />
  </div>
</header>

{#if open}
  <Dialog title={open.title} large={open.large} onclose={close}><open.Body done={close} /></Dialog>
{/if}

<style>
  header {
    padding: 6px var(--space-2);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  a {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--target);
    height: var(--target);
  }
  .title {
    flex: 1 1 auto;
    min-width: 0;
    font-size: var(--text-xs);
  }
  .title .row {
    gap: var(--space-1);
  }
  h1 {
    font-size: 1.15rem;
    line-height: 1.25;
  }
  .round {
    padding-right: var(--space-1);
    color: var(--accent);
    font-size: 1.1rem;
    white-space: nowrap;
  }
  .tools {
    display: flex;
    flex: none;
    max-width: 100%;
  }
  @media (max-width: 899px) {
    header {
      flex-wrap: wrap;
    }
    .title {
      flex-basis: 100px;
    }
    .tight {
      position: relative;
      gap: var(--space-1);
    }
    .tight .title {
      flex-basis: 80px;
    }
  }
  .folding {
    padding-block: 2px;
  }
  /* The way home gives its room to the scene's name, and comes back with the other tabs. */
  .folding a,
  .folded .tools {
    display: none;
  }
</style>
