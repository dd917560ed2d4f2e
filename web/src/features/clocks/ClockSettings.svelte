<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { ProgressClock } from '../../api/types';
  import { Revision } from '../../table/commandSender';
  import { useTable } from '../../table/table';
  import { useDraft } from '../../table/useDraft.svelte';
  import { IconButton } from '../../ui';
  import SavedStepper from '../../widgets/SavedStepper.svelte';
  import ClockFace from './ClockFace.svelte';

  let { clock }: { clock: ProgressClock } = $props();
  const { commands } = useTable();
  const { name, filled, segments, hidden } = $derived(clock);
  const { draft, discard, discardAfter } = useDraft(
    () => `clock.${name}`,
    () => ({ name }),
  );

  const edit = (change: { rename?: string; segments?: number; hidden?: boolean }) =>
    commands.run({ verb: 'edit-clock', name, ...change });
  const rename = () => (draft.name.trim() ? discardAfter(edit({ rename: draft.name })) : discard());

  function fill(to: number) {
    const meant = name;
    return commands.run(
      new Revision([meant, to], ({ clocks }) => {
        const by = to - (clocks.find((each) => each.name === meant)?.filled ?? to);
        return by ? { verb: 'tick', name: meant, by } : null;
      }),
    );
  }
</script>

<li class="stack" aria-label={name}>
  <div class="row">
    <ClockFace {clock} />
    <input
      class="control grow"
      aria-label="Name"
      maxlength={80}
      bind:value={draft.name}
      onchange={rename}
    />
    <IconButton
      icon={hidden ? EyeOff : Eye}
      label={hidden ? 'Hidden. Show it to the players' : 'Shown. Hide it from the players'}
      onclick={() => edit({ hidden: !hidden })}
    />
    <IconButton
      icon={Trash}
      label="Remove"
      onclick={() => commands.run({ verb: 'remove-clock', name })}
    />
  </div>
  <div class="row wrap">
    <SavedStepper label="Filled" max={segments} value={filled} onsave={fill} />
    <SavedStepper
      label="Out of"
      min={2}
      max={24}
      value={segments}
      onsave={(segments) => edit({ segments })}
    />
  </div>
</li>

<style>
  li {
    --gap: var(--space-2);
    padding-block: var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
