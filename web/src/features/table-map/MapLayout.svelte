<!-- @component Places the map, the editor's bar above it, and what lies over it or below it in play. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { useTable } from '../../table/table';
  import { IconButton, wide } from '../../ui';
  import RollFlash from './RollFlash.svelte';

  interface Props {
    editor: Snippet;
    /** The map itself. */
    children: Snippet;
    tools: Snippet;
    /** The pen's own buttons. */
    inking: Snippet;
    /** What the marked square offers, if anything. */
    offers?: Snippet;
    /** Shown while nothing is offered. */
    hint: string;
    /** The bar for exploring, if there is anything to explore. */
    explore?: Snippet;
    ondismiss: () => void;
  }

  let { editor, children, tools, inking, offers, hint, explore, ondismiss }: Props = $props();
  const table = useTable();
  const playing = $derived(!table.navigation.editingMap);

  /** In a fight the map keeps its room, and the bar for exploring floats over it. */
  const floating = $derived(!!explore && !!table.view.round && playing);
  /** A phone's map has only its bottom row to spare, so there the bar is out only when asked for. */
  let barAsked = $state(false);
  const barAway = $derived(floating && !wide.current && !barAsked);
</script>

<div class={['whole', { floating, away: barAway, alone: offers && !wide.current }]}>
  {@render editor()}
  <div class="field">
    {@render children()}
    {#if playing}
      <RollFlash />
      <div class="offers row wrap">
        {@render inking()}
        {#if offers}
          {@render offers()}
          {#if !wide.current}
            <div class="plate dismiss">
              <IconButton icon={X} label="Back to the map’s tools" onclick={ondismiss} />
            </div>
          {/if}
        {:else if hint}
          <p class="plate small" role="status">{hint}</p>
        {/if}
      </div>
      <div class="tools plate">
        {@render tools()}
        {#if floating && !wide.current}
          <IconButton
            icon={Search}
            label="Look around"
            aria-pressed={barAsked}
            onclick={() => (barAsked = !barAsked)}
          />
        {/if}
      </div>
    {/if}
  </div>
  {#if explore && playing}<div class="explore">{@render explore()}</div>{/if}
</div>

<style>
  .whole {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
  }
  .field {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .tools,
  .offers {
    position: absolute;
    left: var(--space-2);
  }
  .tools {
    bottom: var(--space-2);
    display: flex;
    /* On a narrow phone they squeeze, to stay clear of the three zoom buttons. */
    max-width: calc(100% - 3 * var(--target) - var(--space-5));
  }
  .tools :global(button) {
    flex-shrink: 1;
  }
  .offers {
    bottom: calc(var(--target) + var(--space-4));
    max-width: calc(100% - var(--space-4));
  }
  .floating {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .floating > * {
    grid-area: 1 / 1;
  }
  /* It is not positioned, since the GM's cards in it take their place from the whole map. */
  .floating .explore {
    z-index: 1;
    place-self: end;
    max-width: calc(100% - var(--space-4));
    margin: 0 var(--space-2) calc(var(--target) + var(--space-4)) 0;
    overflow: hidden;
    border-radius: var(--radius);
  }
  .floating:not(.away, .alone) .offers {
    bottom: calc(2 * var(--target) + var(--space-5) + var(--space-2));
  }
  /* On a phone, what a square offers takes the place of the map's own buttons. */
  .alone .offers {
    right: var(--space-2);
    bottom: var(--space-2);
    gap: var(--space-1);
    pointer-events: none;
  }
  .alone .offers > :global(*) {
    pointer-events: auto;
  }
  .alone .offers > :global(button) {
    padding-inline: var(--space-3);
  }
  .away .explore,
  .alone.floating .explore,
  .alone .tools,
  .alone :global([data-zoom]) {
    visibility: hidden;
  }
  .dismiss {
    display: flex;
    margin-left: auto;
  }
  .offers :global(button) {
    white-space: normal;
  }
  .plate {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--surface) 92%, transparent);
  }
  p {
    padding: var(--space-2) var(--space-3);
    pointer-events: none;
  }
</style>
