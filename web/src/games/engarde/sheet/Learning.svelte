<script lang="ts">
  import { titled } from '../../../ui';
  import { NameList } from '../../shared';
  import type { Content, Sheet } from '../table';
  import { named } from './content';

  let { sheet, content }: { sheet: Sheet; content?: Content } = $props();

  const joined = (...parts: (string | null | undefined)[]) => parts.filter(Boolean).join(' · ');

  function aboutTrait(name: string) {
    const trait = named(content?.traits, name);
    return joined(trait?.skill && `Counts as ${trait.skill}`, trait?.text);
  }

  function aboutSpell(name: string) {
    const spell = named(content?.spells, name);
    const spent = sheet.recharging.includes(name) ? 'Spent until it recharges' : null;
    return spell && joined(spent, titled(spell.tier), titled(spell.discipline ?? ''), spell.text);
  }
</script>

<NameList
  {sheet}
  namesOf={({ skills }) => skills}
  field="skills"
  noun="Skill"
  known={content?.skills}
  note={(name) => named(content?.skills, name)?.text}
/>
<NameList
  {sheet}
  namesOf={({ traits }) => traits}
  field="traits"
  noun="Trait"
  kind="traits"
  known={content?.traits}
  note={aboutTrait}
/>
<NameList
  {sheet}
  namesOf={({ spells }) => spells}
  field="spells"
  noun="Spell"
  known={content?.spells}
  note={aboutSpell}
/>
