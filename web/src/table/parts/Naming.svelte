<!-- @component Names something: a suggestion in one tap, or one's own words. -->
<script lang="ts">
  import { Button } from '../../ui';

  let { ideas, onname }: { ideas: string[]; onname: (name: string) => void } = $props();
  let words = $state('');

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onname(words.trim());
  }
</script>

<div class="ideas" role="group" aria-label="Suggestions">
  {#each ideas as idea (idea)}<Button onclick={() => onname(idea)}>{idea}</Button>{/each}
</div>
<form class="row" onsubmit={submit}>
  <input
    class="control grow"
    autocomplete="off"
    aria-label="Your own words"
    placeholder="In your own words"
    bind:value={words}
  />
  <Button type="submit" variant="primary" disabled={!words.trim()}>Name it</Button>
</form>

<style>
  .ideas {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(190px, 1fr));
    gap: var(--space-2);
  }
</style>
