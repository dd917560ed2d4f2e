<!-- @component Changes one feature. Each change is saved at once, and text on leaving its field. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import { Button, Field, Stepper } from '../../../ui';
  import MakingEntries from '../../library/MakingEntries.svelte';
  import NotesEditor from '../../notes/NotesEditor.svelte';
  import Inspector from '../Inspector.svelte';
  import type { MapEditor } from '../editor.svelte';
  import { FeatureForm } from './featureForm.svelte';
  import { labelOf, type Feature } from './features';
  import type { FeatureTool } from './featureTool.svelte';
  import LockFields from './LockFields.svelte';
  import LootFields from './LootFields.svelte';
  import StairsFields from './StairsFields.svelte';
  import TrapFields from './TrapFields.svelte';

  let { editor, tool, feature }: { editor: MapEditor; tool: FeatureTool; feature: Feature } =
    $props();
  const form = untrack(() => new FeatureForm(editor, feature));
  const { kind, number, pile } = $derived(feature);
  const values = $derived(form.values);
  const save = () => form.save();
</script>

{#snippet name()}
  <Field
    label="Name"
    bind:value={() => String(values.name ?? ''), (name) => form.type({ name: name || null })}
  />
{/snippet}

<Inspector
  title={labelOf(feature)}
  square={feature.at}
  removal={kind === 'door' ? 'Make it a plain door' : undefined}
  onremove={() => form.remove()}
  onclose={() => tool.reset()}
>
  <div class="stack" onchange={save} onfocusout={save}>
    {#if kind === 'door'}
      <LockFields {form} />
    {:else if kind === 'trap'}
      <MakingEntries><TrapFields {form} /></MakingEntries>
    {:else if kind === 'light'}
      <Stepper
        label="Reach, in squares"
        min={1}
        max={40}
        bind:value={() => Number(values.radius ?? number), (radius) => form.set({ radius })}
      />
    {:else if kind === 'pin'}
      {@render name()}
      <h4 class="eyebrow">For your eyes only</h4>
      <NotesEditor
        label="Notes, for your eyes only"
        notes={String(values.notes ?? '')}
        takesFocus={false}
        ontype={(notes) => form.type({ notes })}
      />
      <Stepper
        label="Number"
        min={1}
        bind:value={() => Number(values.number), (number) => form.set({ number })}
      />
    {:else if kind === 'chest'}
      <LootFields {form} />
      <LockFields {form} lockless={pile} />
      {@render name()}
    {:else}
      <StairsFields {form} />
    {/if}
    {#if tool.addition}
      {const spot = $derived(tool.addition)}
      <Button variant="quiet" icon={Plus} onclick={() => tool.place(spot)}>
        Put {spot.kind === 'stairs' ? '' : 'a'}
        {editor.settings.brushes.dungeon} here too
      </Button>
    {/if}
  </div>
</Inspector>

<style>
  div {
    --gap: var(--space-3);
  }
</style>
