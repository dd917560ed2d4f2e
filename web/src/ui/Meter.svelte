<!-- @component A bar. With no `tone` it takes the colours of health; `bare` leaves out its words. -->
<script lang="ts">
  import type { Tone } from './types';
  import { healthTone } from './words';

  interface Props {
    label: string;
    value: number;
    max: number;
    tone?: Tone;
    bare?: boolean;
  }

  let { label, value, max, tone, bare }: Props = $props();
  const share = $derived(max > 0 ? Math.min(1, Math.max(0, value / max)) : 0);
</script>

<span class="meter" data-tone={tone ?? healthTone(share)}>
  {#if !bare}
    <span class="words">
      <span class="eyebrow truncate">{label}</span>
      <span class="number">{value}<span class="muted small">&thinsp;/&thinsp;{max}</span></span>
    </span>
  {/if}
  <span
    class="track"
    role="meter"
    aria-label={label}
    aria-valuemin="0"
    aria-valuenow={value}
    aria-valuemax={max}
  >
    <span class="fill" style:width="{share * 100}%"></span>
  </span>
</span>

<style>
  .meter {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    width: 100%;
  }
  .words {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-1);
    white-space: nowrap;
  }
  .track {
    display: flex;
    height: 6px;
    border-radius: var(--radius-full);
    background: var(--line);
  }
  .fill {
    border-radius: inherit;
    background: var(--tone);
    transition: width var(--slow);
  }
</style>
