<!-- @component Names something: a suggestion in one tap, or one's own words. -->
<script lang="ts">
  import { useDraft } from '../../table/useDraft.svelte';
  import { Button } from '../../ui';

  interface Props {
    /** Tells what is being named from other things, each of which keeps its own draft. */
    subject?: string;
    ideas: string[];
    /** Resolves to null if it is refused. */
    onname: (name: string) => Promise<unknown>;
  }

  let { subject, ideas, onname }: Props = $props();
  const { draft, discardAfter } = useDraft(() => `naming.${subject ?? ideas}`, { words: '' });
  const name = (words: string) => discardAfter(onname(words).then((reply) => reply !== null));

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void name(draft.words.trim());
  }
</script>

<div class="ideas" role="group" aria-label="Suggestions">
  {#each new Set(ideas) as idea (idea)}<Button onclick={() => name(idea)}>{idea}</Button>{/each}
</div>
<form class="row" onsubmit={submit}>
  <input
    class="control grow"
    autocomplete="off"
    aria-label="Your own words"
    placeholder="In your own words"
    bind:value={draft.words}
  />
  <Button type="submit" variant="primary" disabled={!draft.words.trim()}>Name it</Button>
</form>

<style>
  .ideas {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(190px, 1fr));
    gap: var(--space-2);
  }
</style>
