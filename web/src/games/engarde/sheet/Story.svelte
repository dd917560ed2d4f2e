<!-- @component A hero's Oath and arcs. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import { Change, Line, Section } from '../../../table';
  import { Chip, Field } from '../../../ui';
  import { useTable, type Sheet } from '../table';

  let { sheet }: { sheet: Sheet } = $props();
  const table = useTable();
  const who = $derived(sheet.id);
  let typed = $state('');
  const words = $derived(typed.trim());
  const clear = () => (typed = '');
</script>

<Section title="Oath">
  {#snippet controls()}
    {#if table.controls(who)}
      <Change
        title="Swear an Oath"
        description={sheet.oath ? `It takes the place of “${sheet.oath}”` : undefined}
        icon={Pencil}
        submit="Swear it"
        onopen={clear}
        command={words ? { verb: 'swear', who, oath: words } : null}
      >
        <Field label="The Oath" placeholder="I will…" bind:value={typed} />
      </Change>
    {/if}
  {/snippet}
  {#if sheet.oath}
    <p class="display">“{sheet.oath}”</p>
  {:else}
    <p class="small muted">Nothing is sworn yet.</p>
  {/if}
</Section>

<Section title="Arcs">
  {#snippet controls()}
    {#if table.controls(who)}
      <Change
        title="Open an arc"
        icon={Plus}
        submit="Take it up"
        onopen={clear}
        command={words ? { verb: 'arc', who, name: words } : null}
      >
        <Field label="The arc" placeholder="Find who sank the ferry" bind:value={typed} />
      </Change>
    {/if}
  {/snippet}
  {#each sheet.arcs as { name, weeks, closed }, index (index)}
    <Line {name} note={weeks ? `Pursued for ${weeks} week${weeks > 1 ? 's' : ''}` : undefined}>
      {#if closed}<Chip tone="good">Closed</Chip>{/if}
    </Line>
  {:else}
    <p class="small muted">An arc is a story of your own. Closing one earns XP.</p>
  {/each}
</Section>
