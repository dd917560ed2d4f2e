<!-- @component One die in its own shape. With `rolling` it tumbles in and lands. -->
<script lang="ts" module>
  const CUBE = { outline: 'M11 6h26l5 5v26l-5 5H11l-5-5V11z', facets: '' };
  const KITE = {
    outline: 'M24 2 45 22v9L24 46 3 31v-9z',
    facets: 'M24 2 37 31 24 39 11 31zM3 31h8m26 0h8M24 39v7',
  };
  const SHAPES: Record<number, typeof CUBE> = {
    4: { outline: 'M24 0 47 39H1z', facets: '' },
    8: { outline: 'M24 1 46 24 24 47 2 24z', facets: 'M24 1 39 31H9z' },
    10: KITE,
    12: {
      outline: 'M24 2 37 6l9 11v14l-9 11-13 4-13-4-9-11V17l9-11z',
      facets: 'M24 8l15 11-6 18H15L9 19zM24 2v6M46 17l-7 2M37 42l-4-5M11 42l4-5M2 17l7 2',
    },
    20: {
      outline: 'M24 1 44 12.5v23L24 47 4 35.5v-23z',
      facets: 'M24 8 39 34H9zM24 1v7L4 12.5 9 34l-5 1.5M24 8l20 4.5L39 34l5 1.5M9 34l15 13 15-13',
    },
    100: KITE,
  };
</script>

<script lang="ts">
  import type { Tone } from './types';

  interface Props {
    sides: number;
    /** Left out for a die that is yet to be rolled. */
    face?: number;
    size?: number;
    tone?: Tone;
    dropped?: boolean;
    rolling?: boolean;
  }

  let { sides, face, size = 36, tone = 'accent', dropped, rolling }: Props = $props();
  const shape = $derived(SHAPES[sides] ?? CUBE);
  const shown = $derived(String(face ?? '?'));
  const label = $derived(
    `d${sides}${face === undefined ? '' : `: ${face}`}${dropped ? ', dropped' : ''}`,
  );
</script>

<svg
  viewBox="0 0 48 48"
  width={size}
  height={size}
  class={{ dropped, rolling }}
  data-tone={dropped ? 'neutral' : tone}
  role="img"
  aria-label={label}
>
  <path class="outline" d={shape.outline} />
  <path class="facets" d={shape.facets} />
  <text x="24" y="25" font-size={shown.length > 2 ? 13 : size > 48 ? 16 : 19}>{shown}</text>
  {#if dropped}<path class="strike" d="M8 40 40 8" />{/if}
</svg>

<style>
  svg {
    overflow: visible;
    fill: none;
    stroke-linejoin: round;
    vertical-align: middle;
  }
  .outline {
    fill: color-mix(in srgb, var(--tone) 20%, var(--surface));
    stroke: var(--tone);
    stroke-width: 1.8;
  }
  .facets {
    stroke: var(--tone);
    opacity: 0.3;
  }
  text {
    fill: var(--ink);
    font-family: var(--font-text);
    font-weight: 750;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .dropped {
    opacity: 0.65;
  }
  .strike {
    stroke: var(--muted);
    stroke-width: 1.5;
  }
  .rolling {
    animation: tumble 550ms cubic-bezier(0.2, 0.9, 0.3, 1.15);
  }
  .rolling text {
    animation: land 550ms;
  }
  @keyframes tumble {
    from {
      opacity: 0;
      transform: translate(-70%, -50%) rotate(-300deg) scale(0.4);
    }
  }
  @keyframes land {
    0%,
    55% {
      opacity: 0;
    }
  }
</style>
