<!-- @component While the log is folded away: what has just happened, in a few lines over the map. -->
<script lang="ts">
  import { useTable } from '../../table/table';
  import { briefly } from '../log/brief';
  import { withTriggersJoined } from '../log/triggers';

  const { log } = useTable();
  const news = $derived(withTriggersJoined(log.news).slice(-4));
</script>

<div class="small" role="status" aria-label="Just now" aria-atomic="false">
  {#each news as event (event)}<p>{briefly(event)}</p>{/each}
</div>

<style>
  div {
    display: grid;
    justify-items: end;
    gap: 2px;
    overflow-wrap: anywhere;
  }
  p {
    padding: 2px var(--space-2);
    border-radius: var(--radius-sm);
    background: color-mix(in srgb, var(--surface) 92%, transparent);
  }
</style>
