<!-- @component Tabs that fill their container. With `bottom`, the bar sits under the thumb; with `rail`, down the side. -->
<script lang="ts">
  import { Tabs } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import Boundary from '../Boundary.svelte';
  import type { Item } from '../types';

  interface Props {
    value: string;
    label: string;
    items: Item[];
    bottom?: boolean;
    rail?: boolean;
    /** Draws the open tab, given its value. */
    children: Snippet<[string]>;
  }

  let { value = $bindable(), label, items, bottom, rail, children }: Props = $props();
</script>

<Tabs.Root bind:value orientation={rail ? 'vertical' : 'horizontal'}>
  {#snippet child({ props })}
    <div {...props} class={['tabs', { bottom, rail }]}>
      <Tabs.List aria-label={label}>
        {#snippet child({ props })}
          <div {...props} class="bar">
            {#each items as item (item.value)}
              <Tabs.Trigger value={item.value} disabled={item.disabled}>
                {#snippet child({ props })}
                  <button {...props} class={{ apart: item.apart }}>
                    {#if item.icon}<item.icon size={bottom || rail ? 20 : 16} />{/if}
                    {item.label}
                    {#if item.badge}<span class="badge number">
                        {item.badge}<span class="sr-only"> new</span>
                      </span>{/if}
                  </button>
                {/snippet}
              </Tabs.Trigger>
            {/each}
          </div>
        {/snippet}
      </Tabs.List>
      {#each items as item (item.value)}
        <Tabs.Content value={item.value}>
          {#snippet child({ props })}
            <div {...props} class="panel">
              {#if item.value === value}<Boundary>{@render children(value)}</Boundary>{/if}
            </div>
          {/snippet}
        </Tabs.Content>
      {/each}
    </div>
  {/snippet}
</Tabs.Root>

<style>
  .tabs {
    display: flex;
    flex-direction: column;
    min-width: 0;
    height: 100%;
    min-height: 0;
  }
  .bar {
    display: flex;
    flex: none;
    overflow-x: auto;
    border-bottom: 1px solid var(--line);
  }
  button {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-height: var(--target);
    padding: 0 var(--space-3);
    outline-offset: -2px;
    color: var(--muted);
    font-size: var(--text-sm);
    font-weight: 600;
    white-space: nowrap;
  }
  button[data-state='active'] {
    box-shadow: 0 -2px 0 var(--accent) inset;
    color: var(--accent);
  }
  .badge {
    min-width: 18px;
    padding: 0 5px;
    border-radius: var(--radius-full);
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--text-xs);
    line-height: 18px;
  }
  .bottom > .bar .badge {
    position: absolute;
    top: 6px;
    left: calc(50% + 12px);
  }
  .panel {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    outline-offset: -2px;
  }
  .bottom {
    flex-direction: column-reverse;
  }
  .bottom > .bar {
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    border-bottom: 0;
    background: var(--surface);
  }
  .bottom > .bar button {
    flex-direction: column;
    gap: 2px;
    min-height: 56px;
    font-size: var(--text-xs);
  }
  .bottom > .bar button[data-state='active'] {
    box-shadow: 0 2px 0 var(--accent) inset;
  }
  .rail {
    flex-direction: row;
  }
  .rail > .bar {
    flex-direction: column;
    gap: 2px;
    width: var(--rail);
    padding: var(--space-1);
    border-right: 1px solid var(--line);
    border-bottom: 0;
    background: var(--surface);
  }
  .rail > .bar button {
    flex: none;
    flex-direction: column;
    gap: 3px;
    min-height: 56px;
    padding: 0;
    border-radius: var(--radius);
    font-size: var(--text-xs);
    white-space: normal;
  }
  .rail > .bar button.apart {
    margin-top: auto;
  }
  .rail > .bar button:hover {
    background: var(--raised);
  }
  .rail > .bar button[data-state='active'] {
    background: var(--accent-soft);
    box-shadow: none;
  }
  .rail > .panel {
    min-width: 0;
  }
</style>
