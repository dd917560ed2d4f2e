import { untrack } from 'svelte';
import { Refused } from '../../api/http';
import type { PageView } from '../../api/types';
import { useTable } from '../../table/table';
import type { PageText } from './pageText.svelte';

/** Notes from elsewhere often begin with their own title, which every screen shows already. */
function withoutRepeatedTitle(page: PageView): PageView {
  const [first, ...nodes] = page.nodes;
  const [words, more] = first?.tag === 'h1' ? (first.children ?? []) : [];
  return words?.tag === 'text' && words.text === page.title && !more ? { ...page, nodes } : page;
}

/**
 * Keeps a page up to date, and with it the `text` that is written in it. It is undefined until it
 * comes, and null if the seat may not read it, or no longer may.
 */
export function usePage(
  id: string,
  text?: PageText,
): { readonly current: PageView | null | undefined } {
  const table = useTable();
  let page = $state.raw<PageView | null>();
  const version = $derived.by(() => {
    const { journal, scenes, content } = table.view;
    return [table.reconnections, journal, scenes, content, text?.isSaved].join();
  });

  $effect(() => {
    void version;
    let stale = false;
    const changes = text?.changes ?? 0;
    untrack(() => table.api.get<PageView>(`journal/${id}`)).then(
      (fetched) => {
        if (stale) return;
        text?.take(fetched.markdown, changes);
        page = withoutRepeatedTitle(fetched);
      },
      (error) => !stale && error instanceof Refused && (page = null),
    );
    return () => (stale = true);
  });

  return {
    get current() {
      return page;
    },
  };
}
