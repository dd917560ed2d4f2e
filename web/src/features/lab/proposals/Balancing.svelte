<script lang="ts">
  import type { OtherParty, Outline } from '../../../api/types';
  import { Card } from '../../../ui';
  import Proposals from './Proposals.svelte';

  interface Props {
    scene: Outline;
    group?: string;
    party?: OtherParty;
    tactics: 'smart' | 'basic';
    onstart: () => void;
  }

  let props: Props = $props();
</script>

<Card title="Balance it">
  <Proposals {...props} label="Find the foes" />
  {#if props.scene.as_left}
    <p class="small muted">This balances the scene as you prepared it, not as it was left.</p>
  {/if}
</Card>
