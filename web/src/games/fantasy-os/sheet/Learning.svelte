<!-- @component A creature's race, class, Fighting Style, traits, spells, skills and languages. -->
<script lang="ts">
  import { Select, titled } from '../../../ui';
  import { Line, NameList, Section, SentenceList } from '../../shared';
  import { orNone, useContent, useTable, type Sheet } from '../table';
  import { actionFacts } from './facts';

  let { sheet }: { sheet: Sheet } = $props();
  const table = useTable();
  const content = useContent();
  const who = $derived(sheet.id);
  const {
    races = [],
    traits = [],
    classes = [],
    styles = [],
    actions = [],
    languages = [],
  } = $derived({ ...content.current });
  const passion = $derived(sheet.abilities.find((each) => each.passion)?.id ?? null);
  const callings = $derived([
    ...(races.length
      ? [{ field: 'race', kind: 'races', label: 'Race', value: sheet.race, entries: races }]
      : []),
    { field: 'class', kind: 'classes', label: 'Class', value: sheet.class, entries: classes },
    {
      field: 'style',
      kind: 'styles',
      label: 'Fighting Style',
      value: sheet.style,
      entries: styles,
    },
  ]);

  const set = (field: string, value: string) =>
    table.commands.run({ verb: 'set', who, field, value });

  function note(name: string) {
    const action = actions.find((each) => each.name === name);
    const spent = sheet.recharging.includes(name) && 'Spent';
    return action && [spent, ...actionFacts(action), action.text].filter(Boolean).join(' · ');
  }
</script>

{#if table.isGm || sheet.race || sheet.class || sheet.style}
  <Section title="Training">
    {#each callings as { field, kind, label, value, entries } (field)}
      {const entry = $derived({ kind, name: value ?? '' })}
      {#if table.isGm}
        <Select
          {label}
          items={orNone(
            entries.map(({ name }) => name),
            'None',
          )}
          bind:value={() => value ?? 'none', (name) => set(field, name)}
        />
        <SentenceList {entry} />
      {:else if value}
        <Line
          name={titled(value)}
          {entry}
          note={entries.find(({ name }) => name === value)?.text}
        />
      {/if}
    {/each}
    {#if table.isGm}
      <Select
        label="Passion"
        items={[
          ...orNone([], 'None'),
          ...sheet.abilities.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        bind:value={() => passion ?? 'none', (name) => set('passion', name)}
      />
    {/if}
  </Section>
{/if}
{#if table.isGm}
  <NameList
    {sheet}
    field="proficient"
    noun="Proficiency"
    title="Proficiencies"
    namesOf={({ abilities }) =>
      abilities.filter(({ proficient }) => proficient).map(({ name }) => name)}
    known={sheet.abilities}
  />
{/if}
<NameList
  {sheet}
  field="traits"
  kind="traits"
  noun="Trait"
  namesOf={({ own_traits }) => own_traits}
  granted={sheet.traits.filter((name) => !sheet.own_traits.includes(name))}
  known={traits}
  note={(name) => traits.find((each) => each.name === name)?.text}
/>
<NameList
  {sheet}
  field="actions"
  noun="Spell or skill"
  title="Spells and skills"
  namesOf={({ own_actions }) => own_actions}
  granted={sheet.actions.filter((name) => !sheet.own_actions.includes(name))}
  known={actions}
  {note}
/>
<NameList
  {sheet}
  field="languages"
  noun="Language"
  namesOf={({ languages }) => languages}
  known={languages}
/>
