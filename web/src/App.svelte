<script lang="ts">
  import { Toast } from './ui';
</script>

<Toast />
