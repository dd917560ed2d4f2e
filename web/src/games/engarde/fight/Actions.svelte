<!-- @component The selected character's actions. `children` share a line with its attributes. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Footprints from '@lucide/svelte/icons/footprints';
  import PersonStanding from '@lucide/svelte/icons/person-standing';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Scale from '@lucide/svelte/icons/scale';
  import Search from '@lucide/svelte/icons/search';
  import Shield from '@lucide/svelte/icons/shield';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Sword from '@lucide/svelte/icons/sword';
  import Zap from '@lucide/svelte/icons/zap';
  import type { Snippet } from 'svelte';
  import { Dialog, wide } from '../../../ui';
  import {
    ActionButton,
    ActionPanel,
    isSheet,
    repeatInWords,
    sketches,
    sketchOf,
  } from '../../shared';
  import { useTable } from '../table';
  import Attributes from '../talk/Attributes.svelte';
  import Oppose from '../talk/Oppose.svelte';
  import Declare from './Declare.svelte';
  import type { EnGardeMapInput } from './mapInput.svelte';
  import Riders from './Riders.svelte';
  import Spells from './Spells.svelte';

  let { mapInput = $bindable(), children }: { mapInput: EnGardeMapInput; children?: Snippet } =
    $props();
  const table = useTable();
  const { selection, picker } = table;

  const ICONS = {
    strike: Sword,
    stance: PersonStanding,
    move: Footprints,
    guard: Shield,
    declare: Zap,
    explore: Search,
  };
  const FORMS = {
    spells: { title: 'Cast a spell', Body: Spells },
    declare: { title: 'Declare a damaging move', Body: Declare },
    oppose: { title: 'An opposed check', Body: Oppose },
  };
  /** A form stays with the character that it was opened for, though the turn may pass. */
  let form = $state<{ kind: keyof typeof FORMS; who?: string }>();
  const subject = $derived(table.creature(form?.who));
  const open = (kind: keyof typeof FORMS) => (form = { kind, who: selection.actor?.id });
  const close = () => (form = undefined);

  const actor = $derived(isSheet(selection.actor) ? selection.actor : undefined);
  /** On a phone, the dock leaves room for a map, or for the GM's lists of fighters. */
  const tight = $derived(!wide.current && (!!table.view.board || table.isGm));
  const last = $derived(table.view.round ? picker.lastAttack : undefined);
  const end = $derived(picker.options?.actions.find(({ id }) => id === 'end'));
</script>

{#if actor}
  <div class="stack dock">
    {#if !picker.aiming}
      <div class="row wrap">
        {@render children?.()}
        <Attributes large={!wide.current && !tight && !table.view.round} />
      </div>
    {/if}
    <div class={['panel', { aiming: picker.aiming, tight }]} data-group={picker.aiming?.group}>
      <ActionPanel
        icons={ICONS}
        primary={table.view.round ? ['strike'] : []}
        only={({ group }) => group === 'fight' || (group === 'explore' && !mapInput.inDungeon)}
        forms={{
          declare: () => open('declare'),
          move: table.view.board ? () => (mapInput.walking = true) : undefined,
        }}
      >
        {#if last}
          <ActionButton
            label="Again"
            detail={repeatInWords(last)}
            icon={Repeat}
            onclick={() => picker.attack(last)}
            {@attach sketches(picker, sketchOf(last.choice))}
          />
        {/if}
        {#if actor.spells.length || table.isGm}
          <ActionButton
            label="Cast"
            detail={actor.spells.length ? `${actor.spells.length} known` : 'Improvised'}
            icon={Sparkles}
            onclick={() => open('spells')}
          />
        {/if}
        <ActionButton label="Opposed check" icon={Scale} onclick={() => open('oppose')} />
        {#if end}
          <ActionButton
            label={end.label}
            icon={Check}
            primary={actor.struck}
            blocked={!!end.obstacle}
            onclick={() => picker.begin(end)}
          />
        {/if}
        {#snippet riders(action)}<Riders {action} {actor} />{/snippet}
      </ActionPanel>
    </div>
  </div>
{/if}
{#if form && isSheet(subject)}
  {const { title, Body } = $derived(FORMS[form.kind])}
  <Dialog {title} description={subject.name} onclose={close}>
    <Body actor={subject} done={close} />
  </Dialog>
{/if}

<style>
  .dock {
    gap: var(--space-2);
  }
  .panel:not(.aiming),
  [data-group='check'] {
    --action-width: 100px;
  }
  /* On a phone, two rows of four hold them all. */
  .tight:not(.aiming) {
    --action-width: 80px;
    --detail-lines: 1;
  }
  .panel.tight:not(.aiming) :global(.actions) {
    gap: var(--space-1);
  }
  .tight:not(.aiming) :global(button) {
    min-height: 46px;
    padding: 2px 6px;
  }
  /* Two words of a reason say nothing, and a tap gives all of it. */
  .tight:not(.aiming) :global(.blocked .detail) {
    display: none;
  }
  .tight:not(.aiming) :global(.actions > :first-child) {
    gap: 2px;
  }
  .aiming {
    --detail-lines: 4;
  }
  /* Up to eight buttons share the dock, so their icons give way to their words. */
  @container (max-width: 1200px) {
    .panel:not(.aiming) :global(button > svg) {
      display: none;
    }
  }
  /* Between a laptop's column and its log, seven fit in a row. */
  @container (600px <= width < 900px) {
    .panel:not(.aiming) {
      --action-width: 82px;
    }
    .panel:not(.aiming) :global(button) {
      padding-inline: 6px;
    }
  }
  /* In a single row, the Strike has the room for its odds. */
  @container (min-width: 900px) {
    .panel:not(.aiming) :global(.actions) {
      grid-template-columns: minmax(150px, 1.6fr);
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
    }
    .panel:not(.aiming) :global(button) {
      padding-inline: var(--space-2);
    }
  }
</style>
