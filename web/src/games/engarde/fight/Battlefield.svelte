<!-- @component The ground that the ranks stand on, over a dock of actions that never scrolls away. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { top, children, dock }: { top: Snippet; children: Snippet; dock: Snippet } = $props();
</script>

<div class="stage">
  <div class="top">{@render top()}</div>
  <div class="ground">{@render children()}</div>
  <div class="dock">{@render dock()}</div>
</div>

<style>
  .stage,
  .ground {
    display: flex;
    flex-direction: column;
  }
  .stage {
    height: 100%;
    container-type: inline-size;
  }
  .top {
    flex: 0 1 auto;
    overflow-y: auto;
  }
  .ground {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    background:
      radial-gradient(closest-side, var(--accent-soft), transparent) center / 80% 90% no-repeat,
      repeating-radial-gradient(
        circle,
        transparent 0 79px,
        color-mix(in srgb, var(--accent) 7%, transparent) 79px 80px
      );
  }
  .dock {
    padding: var(--space-3) clamp(var(--space-3), 2.5cqw, var(--space-5));
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
</style>
