<!-- @component A page or a note as it is read. It is drawn from plain nodes, and never from HTML. -->
<script lang="ts" module>
  import { adoptStyles } from '../../browser/styles';
  import css from './prose.css?inline';

  adoptStyles(css);
</script>

<script lang="ts">
  import type { TextNode } from '../../api/types';
  import { useTable } from '../../table/table';
  import Nodes from './Nodes.svelte';
  import { provideSurroundings, type Surroundings } from './surroundings';

  interface Props extends Partial<Surroundings> {
    nodes: TextNode[];
    /** The heading or block to scroll to. */
    anchor?: string;
    small?: boolean;
  }

  let { nodes, anchor = '', small, openPage, home, tickable }: Props = $props();
  const { navigation } = useTable();
  const wanted = $derived(anchor); // So that a page which is only fetched again holds still.

  provideSurroundings({
    openPage: (id, anchor) =>
      openPage ? openPage(id, anchor) : (navigation.reading = { id, anchor }),
    get home() {
      return home ?? { folder: '', shared: false };
    },
    get tickable() {
      return tickable;
    },
  });

  function scrollToAnchor(prose: Element) {
    if (wanted) prose.querySelector(`[data-anchor="${CSS.escape(wanted)}"]`)?.scrollIntoView();
  }
</script>

<div class={['prose', { small }]} {@attach scrollToAnchor}><Nodes {nodes} /></div>
