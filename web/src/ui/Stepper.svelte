<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import IconButton from './IconButton.svelte';

  interface Props {
    label: string;
    value: number;
    min?: number;
    max?: number;
  }

  let { label, value = $bindable(), min = 0, max = 999 }: Props = $props();
  const id = $props.id();

  function settle(input: HTMLInputElement) {
    const typed = Math.round(input.valueAsNumber);
    if (!Number.isNaN(typed)) value = Math.min(max, Math.max(min, typed));
    input.valueAsNumber = value;
  }
</script>

<div class="stepper">
  <label class="eyebrow" for={id}>{label}</label>
  <div class="box" data-repeats>
    <IconButton
      icon={Minus}
      label="{label}: one less"
      disabled={value <= min}
      onclick={() => value--}
    />
    <input
      {id}
      class="number"
      type="number"
      {min}
      {max}
      {value}
      oninput={({ currentTarget: box }) => box.value && box.validity.valid && settle(box)}
      onchange={(event) => settle(event.currentTarget)}
    />
    <IconButton
      icon={Plus}
      label="{label}: one more"
      disabled={value >= max}
      onclick={() => value++}
    />
  </div>
</div>

<style>
  .stepper {
    display: grid;
    justify-items: start;
    gap: 6px;
  }
  .box {
    display: flex;
    border-radius: var(--radius);
    background: var(--bg);
    box-shadow: 0 0 0 1px var(--line-strong) inset;
  }
  input {
    width: var(--target);
    padding: 0;
    border: 0;
    background: none;
    text-align: center;
    appearance: textfield;
  }
  input::-webkit-inner-spin-button {
    appearance: none;
  }
</style>
