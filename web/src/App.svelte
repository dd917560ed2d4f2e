<script lang="ts">
  import { ignoreSecondTap } from './browser/taps';
  import Join from './pages/join/Join.svelte';
  import SignIn from './pages/join/SignIn.svelte';
  import TablePage from './pages/table/TablePage.svelte';
  import { router } from './router.svelte';
  import { Boundary, lazy, Toast } from './ui';

  const Home = lazy(() => import('./pages/home/Home.svelte'));
  const route = $derived(router.route);
</script>

<svelte:window onclickcapture={ignoreSecondTap} />

{#key route}
  <Boundary>
    {#if route.page === 'home'}
      <Home />
    {:else if route.page === 'join'}
      <Join table={route.table} invite={route.invite} />
    {:else if route.page === 'host' || route.page === 'enter'}
      <SignIn {route} />
    {:else}
      <TablePage {route} />
    {/if}
  </Boundary>
{/key}
<Toast />
