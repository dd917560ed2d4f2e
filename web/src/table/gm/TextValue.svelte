<!-- @component Text of the table's, edited in place and saved on Enter or on leaving the field. -->
<script lang="ts">
  import { Field } from '../../ui';

  interface Props {
    label: string;
    value: string;
    rows?: number;
    onsave: (value: string) => Promise<unknown>;
  }

  let { label, value, rows, onsave }: Props = $props();
  /** Kept apart from the value, so that play going on does not wipe what is being typed. */
  let draft = $state<string | null>(null);

  async function save() {
    if (draft !== null && draft !== value) await onsave(draft);
    draft = null;
  }
</script>

<div onchange={save}>
  <Field {label} {rows} bind:value={() => draft ?? value, (typed) => (draft = typed)} />
</div>
