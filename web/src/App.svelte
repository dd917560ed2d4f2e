<script lang="ts">
  import Arrival from './pages/Arrival.svelte';
  import Home from './pages/Home.svelte';
  import Join from './pages/Join.svelte';
  import { router } from './pages/route.svelte';
  import TablePage from './pages/TablePage.svelte';
  import { Toast } from './ui';
  import { ignoreSecondTap } from './ui/taps';

  const route = $derived(router.route);
</script>

<svelte:window onclickcapture={ignoreSecondTap} />

{#key route}
  {#if route.page === 'home'}
    <Home />
  {:else if route.page === 'join'}
    <Join table={route.table} invite={route.invite} />
  {:else if route.page === 'host' || route.page === 'enter'}
    <Arrival {route} />
  {:else}
    <TablePage {route} />
  {/if}
{/key}
<Toast />
