<!-- @component HP, DP or Mana as a bar that the GM can tap to change. -->
<script lang="ts">
  import { Meter } from '../../ui';
  import { EditableNumber } from '../shared';
  import { POOLS, type Sheet } from './table';

  interface Props {
    sheet: Sheet;
    pool: keyof typeof POOLS;
    /** Narrow enough for a row: it leaves out the maximum. */
    brief?: boolean;
  }

  let { sheet, pool, brief }: Props = $props();
  const { label, tone } = $derived(POOLS[pool]);
  const value = $derived(sheet[pool]);
</script>

<div class={{ brief }}>
  <EditableNumber who={sheet.id} field={pool} {label} {value} harm={pool === 'hp'}>
    {#if brief}
      <span class="words"><span class="number">{value}</span> <small>{label}</small></span>
    {/if}
    <Meter {label} {value} max={sheet[`max_${pool}`]} {tone} bare={brief} />
  </EditableNumber>
</div>

<style>
  div {
    flex: auto;
    min-width: 0;
  }
  .brief {
    flex: none;
    min-width: 52px;
  }
  .words {
    font-size: 0.95rem;
    text-align: left;
    white-space: nowrap;
  }
  small {
    color: var(--muted);
    font-size: 0.65rem;
    font-weight: 600;
  }
</style>
