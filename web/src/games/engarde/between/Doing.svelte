<!-- @component How a hero spent a week. -->
<script lang="ts">
  import { Chip, titled } from '../../../ui';
  import { ACTIVITIES, type Activity } from './party';

  let { activity, text }: { activity: Activity; text: string } = $props();
</script>

<div>
  <Chip {...ACTIVITIES[activity]}>{titled(activity)}</Chip>
  <p class="small">{text.charAt(0).toUpperCase() + text.slice(1)}</p>
</div>
