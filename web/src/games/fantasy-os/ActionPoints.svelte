<script lang="ts">
  import { Pips } from '../../ui';

  let { ap, size }: { ap: number; size?: number } = $props();
</script>

<Pips label="AP" value={ap} max={Math.max(3, ap)} {size} />
