<!-- @component The party's chance for each value, with its margin. Numbers are drawn to scale. -->
<script lang="ts">
  import { percent } from '../../../ui';
  import { winRate } from '../words';
  import type { Row } from './variables.svelte';
  import { valueOn, type Axis } from './words';

  let { rows, axis }: { rows: Row[]; axis: Axis } = $props();

  const [HEIGHT, TOP, BOTTOM, LEFT, INSET] = [260, 24, 28, 44, 28];
  const LETTER = 8;

  let width = $state(600);
  const isScale = $derived(rows.every((row) => typeof row.values[axis.name] === 'number'));
  const points = $derived.by(() => {
    const places = rows.map((row, n) => (isScale ? Number(row.values[axis.name]) : n));
    const [least, most] = [Math.min(...places), Math.max(...places)];
    const share = (n: number) => (most > least ? ((places[n] ?? 0) - least) / (most - least) : 0.5);
    return rows
      .map((row, n) => ({ row, x: LEFT + INSET + share(n) * (width - LEFT - 2 * INSET) }))
      .sort((a, b) => a.x - b.x);
  });
  const drawn = $derived(points.filter(({ row }) => row.fights));
  /** Those with room for a label. */
  const labelled = $derived.by(() => {
    let free = -Infinity;
    return points.filter(({ row, x }) => {
      const half = (Math.max(5, valueOn(axis, row).length) * LETTER) / 2;
      return x - half >= free && (free = x + half);
    });
  });

  const y = (share: number) =>
    TOP + (1 - Math.min(1, Math.max(0, share))) * (HEIGHT - TOP - BOTTOM);
</script>

<figure bind:clientWidth={width}>
  <figcaption class="eyebrow">How often the party wins</figcaption>
  <svg height={HEIGHT} aria-hidden="true">
    {#each [0, 0.25, 0.5, 0.75, 1] as share (share)}
      <line class="grid" x1={LEFT} x2={width} y1={y(share)} y2={y(share)} />
      <text x={LEFT - 6} y={y(share) + 4} text-anchor="end">{percent(share)}</text>
    {/each}
    {#if !axis.choices.length}
      <polyline points={drawn.map(({ row, x }) => `${x},${y(row.win)}`).join(' ')} />
    {/if}
    {#each drawn as { row, x } (x)}
      <line class="doubt" x1={x} x2={x} y1={y(row.win - row.margin)} y2={y(row.win + row.margin)} />
      <circle cx={x} cy={y(row.win)} r="4.5">
        <title>{valueOn(axis, row)}: {winRate(row)}</title>
      </circle>
    {/each}
    {#each labelled as { row, x } (x)}
      <text {x} y={HEIGHT - 8}>{valueOn(axis, row)}</text>
      {#if row.fights}
        <text class="rate" {x} y={y(row.win + row.margin) - 8}>{percent(row.win)}</text>
      {/if}
    {/each}
  </svg>
  <p class="small muted">{axis.label}</p>
</figure>
<details>
  <summary class="eyebrow">The figures</summary>
  <table class="small">
    <thead>
      <tr><th>{axis.label}</th><th>Wins</th><th>Rounds</th><th>Heroes who fall</th></tr>
    </thead>
    <tbody>
      {#each drawn as { row, x } (x)}
        <tr>
          <th scope="row">{valueOn(axis, row)}</th>
          <td>{winRate(row)}</td>
          <td>{row.mean_rounds.toFixed(1)}</td>
          <td>{row.mean_falls.toFixed(1)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</details>

<style>
  figure {
    margin: 0;
  }

  svg {
    display: block;
    width: 100%;
  }

  text {
    fill: var(--muted);
    font-size: var(--text-xs);
  }

  text:not([text-anchor]) {
    text-anchor: middle;
  }

  .rate {
    fill: var(--ink);
    font-weight: 600;
  }

  .grid {
    stroke: var(--line);
  }

  polyline,
  .doubt {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
  }

  .doubt {
    stroke-width: 8;
    stroke-linecap: round;
    opacity: 0.3;
  }

  circle {
    fill: var(--accent);
  }

  p {
    text-align: center;
  }

  summary {
    align-content: center;
    min-height: var(--target);
    cursor: pointer;
  }

  table {
    width: 100%;
    text-align: left;
  }
</style>
