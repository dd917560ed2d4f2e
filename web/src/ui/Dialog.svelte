<!-- @component A dialog on a laptop, and a sheet that rises from the bottom of a phone. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import Boundary from './Boundary.svelte';
  import IconButton from './controls/IconButton.svelte';

  interface Props {
    open?: boolean;
    title: string;
    description?: string;
    large?: boolean;
    onclose?: () => void;
    children: Snippet;
    footer?: Snippet;
  }

  let {
    open = $bindable(true),
    title,
    description,
    large,
    onclose,
    children,
    footer,
  }: Props = $props();

  function spareToast(event: PointerEvent) {
    if ((event.target as Element).closest('[data-toast]')) event.preventDefault();
  }
</script>

<Dialog.Root bind:open onOpenChange={(now) => now || onclose?.()}>
  <Dialog.Portal>
    <Dialog.Overlay>
      {#snippet child({ props })}<div {...props} class="scrim"></div>{/snippet}
    </Dialog.Overlay>
    <Dialog.Content onInteractOutside={spareToast}>
      {#snippet child({ props })}
        <div {...props} class={['dialog', { large }]}>
          <header>
            <Dialog.Title level={2} class="display">{title}</Dialog.Title>
            {#if description}
              <Dialog.Description class="muted small">{description}</Dialog.Description>
            {/if}
          </header>
          <div class="body"><Boundary>{@render children()}</Boundary></div>
          {#if footer}<footer class="row wrap">{@render footer()}</footer>{/if}
          <!-- Last, so that focus starts on the dialog's own first control. -->
          <Dialog.Close>
            {#snippet child({ props })}
              <div class="close"><IconButton {...props} icon={X} label="Close" /></div>
            {/snippet}
          </Dialog.Close>
        </div>
      {/snippet}
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  .scrim {
    position: fixed;
    inset: 0;
    z-index: var(--layer-dialog);
    background: var(--scrim);
  }
  .dialog {
    position: fixed;
    inset: auto 0 0;
    z-index: var(--layer-dialog);
    display: flex;
    flex-direction: column;
    max-height: 90dvh;
    padding-bottom: env(safe-area-inset-bottom);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg) var(--radius-lg) 0 0;
    outline: none;
    background: var(--surface);
    box-shadow: var(--shadow-high);
    animation: rise 220ms ease-out;
  }
  @media (min-width: 640px) {
    .dialog {
      inset: 0;
      width: 500px;
      height: fit-content;
      margin: auto;
      border-radius: var(--radius-lg);
    }
    .large {
      width: min(780px, 94vw);
    }
  }
  header {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-5) 60px var(--space-3) var(--space-5);
    font-size: var(--text-xl);
  }
  .body {
    position: relative;
    padding: var(--space-1) var(--space-5) var(--space-5);
    overflow-y: auto;
  }
  footer {
    justify-content: end;
    padding: var(--space-3) var(--space-5);
    border-top: 1px solid var(--line);
  }
  .close {
    position: absolute;
    top: var(--space-4);
    right: var(--space-3);
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 24px;
    }
  }
</style>
