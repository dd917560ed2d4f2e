<script lang="ts">
  import DoorClosed from '@lucide/svelte/icons/door-closed';
  import { Button, EmptyState } from '../ui';
  import Page from './Page.svelte';
  import { router } from './route.svelte';

  let { title, text }: { title: string; text: string } = $props();
</script>

<Page narrow>
  <EmptyState icon={DoorClosed} {title} {text}>
    <div class="row">
      <Button onclick={() => location.reload()}>Try again</Button>
      <Button variant="quiet" onclick={() => router.go('#/')}>Go to the home page</Button>
    </div>
  </EmptyState>
</Page>
