<!-- @component The fight: whose turn it is, the map or the ranks, and the actor's actions. -->
<script lang="ts">
  import Backdrop from '../../../features/stage/Backdrop.svelte';
  import Column from '../../../features/stage/Column.svelte';
  import { wide } from '../../../ui';
  import { ActionPanel } from '../../shared';
  import { useTable } from '../table';
  import ActionBar from './ActionBar.svelte';
  import Actor from './Actor.svelte';
  import Battlefield from './Battlefield.svelte';
  import Caught from './Caught.svelte';
  import { FantasyOSMapInput } from './mapInput.svelte';
  import Ranks from './Ranks.svelte';
  import Riders from './Riders.svelte';
  import Roster from './Roster.svelte';
  import TurnOrder from './TurnOrder.svelte';

  const table = useTable();
  const { selection, picker } = table;
  const mapInput = FantasyOSMapInput.of(table);
</script>

{#snippet choices()}
  {#if picker.aiming?.riders.includes('also')}
    {#key picker.aiming.id}<Caught action={picker.aiming} />{/key}
  {:else}
    <ActionPanel>{#snippet riders(action)}<Riders {action} />{/snippet}</ActionPanel>
  {/if}
{/snippet}

<div class={['stage', { wide: wide.current, mapped: table.view.board }]}>
  {#if wide.current}
    <Column>
      {#if picker.aiming}
        <div class="beside">{@render choices()}</div>
      {:else}
        <Roster {mapInput} />
      {/if}
    </Column>
  {/if}
  <div class="ribbon" data-above-map><TurnOrder {mapInput} /></div>
  <div class="field">
    {#if table.view.board}<Battlefield {mapInput} />{:else}<Backdrop>
        <Ranks {mapInput} />
      </Backdrop>{/if}
  </div>
  {#if (selection.actor || table.view.round) && !(table.navigation.editingMap && table.view.board)}
    <div
      class={[
        'dock',
        { roomy: picker.aiming?.riders.length && !wide.current && !table.view.board },
      ]}
    >
      {#if picker.aiming && !wide.current}
        {@render choices()}
      {:else if selection.actor}
        <Actor creature={selection.actor} />
        <ActionBar {mapInput} />
      {/if}
    </div>
  {/if}
</div>

<style>
  .stage {
    display: grid;
    grid-template: 'ribbon' auto 'field' minmax(200px, 1fr) 'dock' auto / minmax(0, 1fr);
    height: 100%;
    container-type: inline-size;
  }
  .wide {
    grid-template-areas: 'beside ribbon' 'beside field' 'beside dock';
    grid-template-columns: var(--column) minmax(0, 1fr);
  }
  .wide.mapped {
    grid-template-areas: 'beside field' 'beside ribbon' 'beside dock';
    grid-template-rows: minmax(200px, 1fr) auto auto;
  }
  .ribbon {
    grid-area: ribbon;
  }
  /* It lies between the map's own buttons, in the strip that the camera leaves to them. */
  .wide.mapped .ribbon {
    z-index: 1;
    grid-area: field;
    place-self: end center;
    max-width: calc(100% - 10 * var(--target) - var(--space-2));
    margin: 0 0 var(--space-1) calc(3 * var(--target));
    overflow: hidden;
    border-radius: var(--radius-full);
    background: color-mix(in srgb, var(--surface) 92%, transparent);
  }
  /* Beside open panels too little lies between the buttons, so it has a row of its own. */
  @media (min-height: 600px) {
    @container (max-width: 1150px) {
      .wide.mapped .ribbon {
        grid-area: ribbon;
        place-self: stretch;
        max-width: none;
        margin: 0;
        border-radius: 0;
      }
    }
  }
  .field {
    position: relative;
    grid-area: field;
  }
  .beside,
  .dock {
    padding: var(--space-2);
  }
  /* The list of targets has the whole column. */
  .beside :global(.actions) {
    max-height: none;
  }
  /* Its height is fixed, so that the map holds still while a target is chosen. */
  .dock {
    display: grid;
    grid-area: dock;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 6px;
    position: relative;
    height: 200px;
    overflow-y: auto;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
  .roomy {
    height: auto;
    min-height: 200px;
    max-height: 42dvh;
  }
  .wide .dock {
    height: 132px;
    padding-inline: var(--space-3);
  }
</style>
