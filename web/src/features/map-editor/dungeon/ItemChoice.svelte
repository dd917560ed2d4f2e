<!-- @component Names an item: a key that this map uses, one from the library, or one's own words. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { useDraft } from '../../../table/useDraft.svelte';
  import { IconButton } from '../../../ui';
  import type { MapEditor } from '../editor.svelte';

  interface Props {
    editor: MapEditor;
    /** Tells this choice's draft from any other's. */
    path: string;
    label: string;
    value?: string;
    /** What the empty choice is called. */
    none: string;
    onpick: (name: string | null) => void;
  }

  let { editor, path, label, value = '', none, onpick }: Props = $props();
  const id = $props.id();
  const { draft, discard } = useDraft(() => `${path}.${label}`, { words: null as string | null });
  /** No name is only a space. */
  const OWN_WORDS = ' ';

  const shelves = $derived.by(() => {
    const used = (editor.board?.features ?? []).flatMap(({ keys }) => keys?.key ?? []) as string[];
    const own = { label: 'Keys on this map', names: [...new Set(used)] };
    return [own, ...(editor.kit?.shelves ?? [])].filter(({ names }) => names.length);
  });

  function choose(menu: HTMLSelectElement) {
    const chosen = menu.value;
    menu.value = value;
    if (chosen === OWN_WORDS) draft.words = '';
    else onpick(chosen || null);
  }

  function useWords() {
    const name = draft.words?.trim();
    discard();
    if (name) onpick(name);
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    useWords();
  }

  /** Like the fields beside it, it saves when it is left, but not for a look at another window. */
  function leave({ currentTarget, relatedTarget }: FocusEvent & { currentTarget: Node }) {
    if (document.hasFocus() && !currentTarget.contains(relatedTarget as Node | null)) useWords();
  }
</script>

<form class="stack" onsubmit={submit}>
  <label class="eyebrow" for={id}>{label}</label>
  {#if draft.words === null}
    <select {id} class="control" {value} onchange={({ currentTarget }) => choose(currentTarget)}>
      <option value="">{none}</option>
      <option value={OWN_WORDS}>In your own words…</option>
      {#each shelves as shelf (shelf.label)}
        <optgroup label={shelf.label}>
          {#each shelf.names as name (name)}<option value={name}>{name}</option>{/each}
        </optgroup>
      {/each}
      {#if value && !shelves.some(({ names }) => names.includes(value))}
        <option {value}>{value}</option>
      {/if}
    </select>
  {:else}
    <div class="row" onfocusout={leave}>
      <input
        {id}
        class="control grow"
        autocomplete="off"
        bind:value={draft.words}
        {@attach (field) => field.focus()}
      />
      <IconButton type="submit" icon={Check} label="{label}: use these words" />
    </div>
  {/if}
</form>

<style>
  form {
    --gap: var(--space-1);
  }
</style>
