<!-- @component The party's chance for each pair of values, in figures and in colour. -->
<script lang="ts">
  import { percent } from '../../../ui';
  import { winRate } from '../words';
  import type { Row } from './variables.svelte';
  import { valueOn, type Axis } from './words';

  let { rows, across, down }: { rows: Row[]; across: Axis; down: Axis } = $props();

  const valuesOn = (axis: Axis) => [...new Set(rows.map((row) => valueOn(axis, row)))];
  const [columns, lines] = $derived([valuesOn(across), valuesOn(down)]);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls sideways) -->
<div tabindex="0" role="region" aria-label="How often the party wins">
  <table>
    <caption class="eyebrow">How often the party wins</caption>
    <thead>
      <tr>
        <th rowspan="2" scope="col" class="small muted">{down.label}</th>
        <th colspan={columns.length} scope="colgroup" class="small muted">{across.label}</th>
      </tr>
      <tr>
        {#each columns as value (value)}<th scope="col">{value}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each lines as value, line (value)}
        <tr>
          <th scope="row">{value}</th>
          {#each columns as each, column (each)}
            {const row = $derived(rows[column * lines.length + line])}
            {#if row?.fights}
              <td
                data-tone={row.win < 0.5 ? 'bad' : 'tide'}
                style:--strength="{Math.abs(row.win - 0.5) * 90}%"
                title={winRate(row)}
              >
                {percent(row.win)}<small>± {Math.max(1, Math.round(row.margin * 100))}</small>
              </td>
            {:else}
              <td>…</td>
            {/if}
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    flex: none;
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-collapse: separate;
    border-spacing: 2px;
    text-align: center;
  }

  caption {
    text-align: left;
  }

  th[rowspan] {
    width: 18%;
    vertical-align: bottom;
  }

  td {
    height: var(--target);
    padding: var(--space-1);
    border-radius: var(--radius-sm);
    background: color-mix(in srgb, var(--tone, var(--raised)) var(--strength, 0%), var(--raised));
    font-weight: 600;
  }

  small {
    display: block;
    font-size: var(--text-xs);
    font-weight: 400;
    white-space: nowrap;
  }
</style>
