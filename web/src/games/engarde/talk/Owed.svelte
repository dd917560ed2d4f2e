<!-- @component The tray of what waits for a name. A player is asked at once; the GM picks a moment. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import { Button, listed } from '../../../ui';
  import { useDraft, NamePicker, Strip } from '../../shared';
  import { useTable, type View } from '../table';
  import { MARKS } from './marks';

  type Owed = View['owed'][number];
  const FIT_IN_A_ROW = 2;

  const table = useTable();
  const { owed } = $derived(table.view);

  const keyOf = ({ who, kind, number }: Owed) => `${who} ${kind} ${number}`;
  const nameOf = ({ who }: Owed) => table.creature(who)?.name;
  const labelOf = ({ kind }: Owed) => MARKS.find((mark) => mark.kind === kind)?.label;

  const { draft } = useDraft('owed', { picked: '', putOff: [] as string[], spread: false });
  const open = $derived(
    owed.find((each) => keyOf(each) === draft.picked) ??
      owed.find((each) => !table.isGm && !draft.putOff.includes(keyOf(each))),
  );

  /** Marks that nothing tells apart share a button, which opens the oldest. */
  const piles = $derived(
    owed.flatMap((first) => {
      const alike = owed.filter(
        ({ who, kind, cause }) => who === first.who && kind === first.kind && cause === first.cause,
      );
      return alike[0] === first ? { first, count: alike.length } : [];
    }),
  );
  const many = $derived(piles.length > FIT_IN_A_ROW);

  function question(each: Owed): string {
    if (each.kind !== 'memory') return `What is ${nameOf(each)}’s ${labelOf(each)}?`;
    return table.isGm ? `What does ${nameOf(each)} forget?` : 'What do you forget?';
  }

  function secrecyOf({ kind }: Owed): string {
    const stays = kind === 'wound' || kind === 'memory';
    return stays ? 'It is secret until you name it.' : 'It is secret: only you will read its name.';
  }

  /** Names the mark or, with no name, lets it go. */
  async function settle({ who, kind, number }: Owed, name?: string) {
    const reply = await table.commands.run(
      name === undefined
        ? { verb: 'clear', who, kind, number }
        : { verb: 'name', who, kind, number, name },
    );
    if (reply) [draft.picked, draft.spread] = ['', false];
    return reply;
  }

  function later(each: Owed) {
    draft.putOff = owed
      .map(keyOf)
      .filter((key) => key === keyOf(each) || draft.putOff.includes(key));
    draft.picked = '';
  }
</script>

{#if open}
  {#key keyOf(open)}
    <Strip label="Owed" lit>
      <div class="row">
        <div class="grow">
          <p class="eyebrow">{open.cause}</p>
          <h3>{question(open)}</h3>
          {#if open.secret}<p class="small muted">{secrecyOf(open)}</p>{/if}
        </div>
        {#if table.isGm}
          <Button variant="quiet" onclick={() => settle(open)}>Let it go</Button>
        {/if}
        <Button variant="quiet" onclick={() => later(open)}>Later</Button>
      </div>
      <NamePicker
        subject={keyOf(open)}
        ideas={open.suggestions}
        onname={(name) => settle(open, name)}
      />
    </Strip>
  {/key}
{:else if owed.length}
  <Strip label="Owed">
    <div class={['row tray', { wrap: many && draft.spread }]}>
      <h3 class="eyebrow">Owed</h3>
      {#if many}
        <Button aria-expanded={draft.spread} onclick={() => (draft.spread = !draft.spread)}>
          <span class="truncate">
            {owed.length} to name, for {listed([
              ...new Set(owed.flatMap((each) => nameOf(each) ?? [])),
            ])}
          </span>
          {#if draft.spread}<ChevronUp size={17} />{:else}<ChevronDown size={17} />{/if}
        </Button>
      {/if}
      {#each many && !draft.spread ? [] : piles as { first, count } (keyOf(first))}
        {const why = $derived(count > 1 ? `${count} × ${first.cause}` : first.cause)}
        <Button
          aria-label="{nameOf(first)}’s {labelOf(first)}: {why}"
          onclick={() => (draft.picked = keyOf(first))}
        >
          <span class="words">
            <span class="truncate">{nameOf(first)}’s {labelOf(first)}</span>
            <small class="muted truncate">{why}</small>
          </span>
        </Button>
      {/each}
    </div>
  </Strip>
{/if}

<style>
  .tray h3 {
    flex: none;
  }
  .tray > :global(button) {
    flex-shrink: 1;
    padding-inline: var(--space-3);
  }
  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    text-align: left;
  }
  small {
    font-weight: 400;
  }
</style>
