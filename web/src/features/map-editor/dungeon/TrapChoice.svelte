<!-- @component Picks a trap: one of the game's samples, or one like another on this map. -->
<script lang="ts">
  import { Select } from '../../../ui';
  import type { Values } from '../../entries/entries';
  import type { MapEditor } from '../editor.svelte';
  import { designOf } from './features';

  interface Props {
    editor: MapEditor;
    label: string;
    trap: Values;
    onpick: (trap: Values) => void;
  }

  let { editor, label, trap, onpick }: Props = $props();
  const textOf = (design: Values) => JSON.stringify(Object.entries(design).sort());

  const items = $derived.by(() => {
    const samples = editor.kit?.traps ?? [];
    const placed = (editor.board?.features ?? []).filter(({ kind }) => kind === 'trap');
    const all = [...samples, ...placed.map(({ keys }) => designOf(keys ?? {})), trap].map(
      (design, n) => ({
        value: textOf(design),
        label: `${design.name ?? 'Trap'}${n < samples.length ? ' (sample)' : ''}`,
      }),
    );
    return all.filter(({ value }, n) => all.findIndex((each) => each.value === value) === n);
  });
</script>

<Select
  {label}
  {items}
  bind:value={() => textOf(trap), (text) => onpick(Object.fromEntries(JSON.parse(text)))}
/>
