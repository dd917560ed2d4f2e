<!-- @component Where a hero comes from, and what they believe. -->
<script lang="ts">
  import { Chip, Select, Toggle } from '../../../ui';
  import { Line, Section, SentenceList, TextValue } from '../../shared';
  import { useTable, type Content, type Sheet } from '../table';
  import { named, orNone } from './content';

  let { sheet, content }: { sheet: Sheet; content?: Content } = $props();
  const table = useTable();
  const set = (field: string, value: string | boolean) =>
    table.commands.run({ verb: 'set', who: sheet.id, field, value });
</script>

<Section title="Origins">
  {#snippet controls()}
    {#if sheet.heretic}<Chip tone="warn">Heretic</Chip>{/if}
  {/snippet}
  {#if table.isGm}
    <div>
      <Select
        label="Realm"
        items={orNone(content?.realms, 'None')}
        bind:value={() => sheet.realm ?? 'none', (realm) => set('realm', realm)}
      />
      <Select
        label="Calling"
        items={orNone(content?.callings, 'None')}
        bind:value={() => sheet.calling ?? 'none', (calling) => set('calling', calling)}
      />
      <TextValue
        label="Language"
        value={sheet.language ?? ''}
        onsave={(to) => set('language', to)}
      />
      <TextValue label="Faith" value={sheet.faith ?? ''} onsave={(to) => set('faith', to)} />
    </div>
    <TextValue label="Creditor" value={sheet.creditor} onsave={(to) => set('creditor', to)} />
    <Toggle
      label="Of the Ashen Vow"
      bind:checked={() => sheet.ashen_vow, (on) => set('ashen_vow', on)}
    />
    <SentenceList entry={{ kind: 'callings', name: sheet.calling ?? '' }} />
    <SentenceList entry={{ kind: 'realms', name: sheet.realm ?? '' }} />
  {:else}
    {#if sheet.calling}
      <Line name={sheet.calling} note={named(content?.callings, sheet.calling)?.text} />
      <SentenceList entry={{ kind: 'callings', name: sheet.calling }} />
    {/if}
    {#if sheet.realm}
      <Line name={sheet.realm} note={sheet.language ? `Speaks ${sheet.language}` : undefined} />
      <SentenceList entry={{ kind: 'realms', name: sheet.realm }} />
    {/if}
    <Line name={sheet.faith ?? 'No Faith'} note={named(content?.faiths, sheet.faith)?.text} />
    {#if sheet.ashen_vow}<Line name="Of the Ashen Vow" />{/if}
  {/if}
</Section>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
