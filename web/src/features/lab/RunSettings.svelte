<!-- @component The settings of a run that starts by itself, with the button that stops or repeats it. -->
<script lang="ts" generics="Body extends object">
  import type { Snippet } from 'svelte';
  import type { Outline } from '../../api/types';
  import { Button } from '../../ui';
  import SettingChoice from '../scene-change/SettingChoice.svelte';
  import PartyChoice from './PartyChoice.svelte';
  import type { Run } from './run.svelte';

  interface Props {
    scene?: Outline;
    run: Run<Body>;
    request: NoInfer<Body>;
    children: Snippet;
  }

  let { scene, run, request, children }: Props = $props();
</script>

{#if scene}<SettingChoice {scene} />{/if}
<PartyChoice {scene} />
<div class="row wrap">
  {@render children()}
  <Button onclick={() => (run.busy ? run.stop() : run.start(request))}>
    {run.busy ? 'Stop' : 'Run again'}
  </Button>
</div>

<style>
  div {
    align-items: end;
    gap: var(--space-2) var(--space-4);
  }
</style>
