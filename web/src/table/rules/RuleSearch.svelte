<script lang="ts">
  import SearchX from '@lucide/svelte/icons/search-x';
  import { EmptyState, Field } from '../../ui';
  import { useTable } from '../table.svelte';
  import RuleText from './RuleText.svelte';

  const table = useTable();
  let query = $state('');

  const found = $derived.by(() => {
    const words = query.toLowerCase().split(/\s+/);
    const matches = (text: string) => words.every((word) => text.toLowerCase().includes(word));
    return table.rules.current
      ?.filter((rule) => matches(`${rule.title} ${rule.topic} ${rule.text}`))
      .sort((a, b) => +matches(b.title) - +matches(a.title));
  });
</script>

<Field
  label="Search the rules"
  type="search"
  placeholder="initiative, cover, falling…"
  bind:value={query}
/>
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<ul tabindex="0" aria-label="Rules">
  {#each found ?? [] as rule (rule.id)}
    <li>
      <p class="eyebrow">{rule.topic}</p>
      <RuleText {rule} />
    </li>
  {/each}
  {#if found?.length === 0}
    <li>
      <EmptyState
        icon={SearchX}
        title="No rule says that"
        text="Try fewer words, or the book's own."
      />
    </li>
  {/if}
</ul>

<style>
  ul {
    position: relative;
    height: 56dvh;
    margin-top: var(--space-2);
    padding-right: var(--space-2);
    overflow-y: auto;
  }
  li {
    padding: var(--space-4) 0;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
</style>
