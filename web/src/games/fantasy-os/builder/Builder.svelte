<!-- @component The publisher's steps for a new hero, which also take a sheet from elsewhere. -->
<script lang="ts">
  import { Field, Segmented, Select, signed, Stepper, titled, Toggle } from '../../../ui';
  import {
    Cards,
    Figures,
    SentenceList,
    Steps,
    useBuilder,
    Welcome,
    type Step,
  } from '../../shared';
  import { actionFacts, armourFacts, weaponFacts } from '../sheet/facts';
  import { orNone, useContent, useTable, type GameCommand } from '../table';
  import { BLANK, creation, FIGURES, outline, type Draft, type Sketch } from './draft';
  import MultiPicker from './MultiPicker.svelte';
  import Scores from './Scores.svelte';

  let { done }: { done: () => void } = $props();
  const table = useTable();
  const fetched = useContent();
  const content = $derived(fetched.current);
  const builder = useBuilder(
    table,
    BLANK,
    (draft: Draft, sketch: Sketch | undefined): GameCommand => ({
      verb: 'sketch',
      ...outline(draft, sketch?.array ?? []),
    }),
  );
  const { draft } = builder;
  const { preview: sketch, hero: made } = $derived(builder);

  const calling = $derived(content?.classes.find(({ name }) => name === draft.class));
  const race = $derived(content?.races.find(({ name }) => name === draft.race));
  /** The samples alone are no reason to ask. The GM can give one from a sheet. */
  const usesRaces = $derived(
    content?.races.some(({ sample }) => !sample) ||
      table.creatures.some((each) => each.detail === 'sheet' && each.race),
  );
  const spells = $derived(
    (content?.actions ?? []).filter(
      ({ name, level }) => calling?.spells.includes(name) && (draft.typed || level === 1),
    ),
  );
  const fits = (name: string | null) =>
    !!name && (draft.typed || !Object.hasOwn(sketch?.unfit ?? {}, name));
  const most = (number: number) => (draft.typed ? Infinity : number);

  /** What is missing from a guided hero. A typed sheet may leave anything out. */
  const lacks = (count: number, what: string) =>
    !draft.typed && count > 0 && `${what} ${count} more`;

  const {
    abilities,
    spells: spell,
    gear,
    languages,
  } = $derived({ ...(draft.typed ? {} : sketch?.faults) });
  /** Why the server would refuse what has been chosen, by the label of its step. */
  const faults: Partial<Record<string, string>> = $derived({
    Abilities: abilities,
    Spells: spell,
    Gear: gear,
    Name: languages,
  });

  const unfinished: Step[] = $derived.by(() => {
    const { array = [], points = 0, proficiencies = 0 } = { ...sketch };
    const added = Object.values(draft.added).reduce((sum, each) => sum + each);
    const unplaced = array.length - draft.ranked.length + points - added;
    const casting = {
      label: 'Spells',
      title: 'Which spells do you know?',
      missing: lacks(
        Math.min(calling?.first_spells ?? 0, spells.length) - draft.actions.length,
        'Choose',
      ),
    };
    return [
      {
        label: 'Class',
        title: 'How do you fight?',
        missing: !calling && !draft.typed && 'Choose a class',
      },
      { label: 'Attributes', title: 'What are you made of?', missing: lacks(unplaced, 'Place') },
      {
        label: 'Abilities',
        title: 'What have you practised?',
        text: `Choose ${proficiencies}, and then the one that is your passion.`,
        missing:
          lacks(proficiencies - draft.proficient.length, 'Choose') ||
          (!draft.typed && !draft.passion && 'Choose a passion'),
      },
      ...(spells.length ? [casting] : []),
      {
        label: 'Gear',
        title: 'What do you carry?',
        text: 'Only what you are strong and deft enough for is shown.',
        missing:
          !draft.typed &&
          !(fits(draft.weapon) && fits(draft.armour)) &&
          'Choose armour and a weapon',
      },
      {
        label: 'Name',
        title: 'What are you called?',
        missing: !draft.name.trim() && 'Give a name',
      },
    ];
  });

  const steps = $derived(
    unfinished.map((step) =>
      faults[step.label] ? { ...step, missing: 'Change your choice' } : step,
    ),
  );

  async function finish() {
    if (sketch) draft.sent = (await table.commands.run(creation(draft, sketch.array))) !== null;
  }

  function retype(typed: boolean) {
    Object.assign(draft, { typed, ranked: [], added: { ...BLANK.added } });
  }

  function train(proficient: string[]) {
    draft.proficient = proficient;
    if (!proficient.includes(draft.passion ?? '')) draft.passion = null;
  }
</script>

{#if made}
  <Welcome hero={made} {done} />
{:else if content && sketch}
  {const known = $derived(sketch)}
  {const weapons = $derived(content.weapons.filter(({ name, sample }) => !sample && fits(name)))}
  <Steps {steps} bind:at={draft.at} finish="Join the guild" onfinish={finish} onleave={done}>
    {#snippet children(step)}
      {#if step === 'Class'}
        <Cards
          label="Class"
          bind:value={
            () => draft.class, (name) => Object.assign(draft, { class: name, actions: [] })
          }
          cards={content.classes.map(({ name, text, skills, levels, sample }) => ({
            value: name,
            label: titled(name),
            text,
            gifts: [
              ...skills,
              ...levels.flatMap(({ level, actions, traits }) =>
                level === 1 ? [...actions, ...traits] : [],
              ),
              ...(sample ? ['A sample class'] : []),
            ],
          }))}
        />
        <SentenceList entry={{ kind: 'classes', name: draft.class ?? '' }} />
        {#if usesRaces || race}
          <Select
            label="Race"
            items={[
              { value: null, label: 'None in particular' },
              ...content.races.map(({ name, sample }) => ({
                value: name,
                label: sample ? `${name} (a sample)` : name,
              })),
            ]}
            bind:value={draft.race}
          />
          {#if race}
            <p class="small muted">
              {[race.text, ...race.traits, ...race.actions].filter(Boolean).join(' · ')}
            </p>
            <SentenceList entry={{ kind: 'races', name: race.name }} />
          {/if}
        {/if}
        <Toggle
          label="I am typing in a sheet that I have"
          bind:checked={() => draft.typed, retype}
        />
      {:else if step === 'Attributes'}
        <Scores sketch={known} />
      {:else if step === 'Abilities'}
        <MultiPicker
          label="Proficient abilities"
          most={most(known.proficiencies)}
          items={known.abilities.map(({ id, name, attribute, total }) => ({
            value: id,
            label: name,
            hint: `${signed(total)}, on ${attribute.toUpperCase()}`,
          }))}
          bind:chosen={() => draft.proficient, train}
        />
        {#if draft.proficient.length}
          <Segmented
            label="Your passion"
            columns={2}
            items={known.abilities
              .filter(({ id }) => draft.proficient.includes(id))
              .map(({ id, name }) => ({ value: id as string | null, label: name }))}
            bind:value={draft.passion}
          />
        {/if}
      {:else if step === 'Spells'}
        <MultiPicker
          label="Spells"
          width={240}
          most={most(calling?.first_spells ?? 0)}
          items={spells.map((each) => ({
            value: each.name,
            label: each.name,
            hint: `${actionFacts(each).join(' · ')}. ${each.text}`,
          }))}
          bind:chosen={draft.actions}
        />
      {:else if step === 'Gear'}
        <Segmented
          label="Armour"
          columns={2}
          items={content.armours
            .filter(({ name, held }) => !held && fits(name))
            .map((each) => ({
              value: each.name as string | null,
              label: titled(each.name),
              hint: armourFacts(each).join(', '),
            }))}
          bind:value={draft.armour}
        />
        <Select
          label="A shield, or a second weapon"
          items={orNone(
            ['shield', ...weapons.map(({ name }) => name)].filter(
              (name) => fits(name) || name === draft.second,
            ),
            'Neither',
          )}
          bind:value={draft.second}
        />
        <h3 class="eyebrow">Weapon</h3>
        <MultiPicker
          label="Weapon"
          most={1}
          items={weapons.map((each) => ({
            value: each.name,
            label: titled(each.name),
            hint: weaponFacts(each).join(', '),
          }))}
          bind:chosen={() => [draft.weapon ?? []].flat(), ([name]) => (draft.weapon = name ?? null)}
        />
      {:else}
        <Field
          label="Hero’s name"
          maxlength={80}
          bind:value={() => draft.name, (name) => Object.assign(draft, { name, sent: false })}
        />
        <h3 class="eyebrow">Languages: up to {known.languages}</h3>
        <MultiPicker
          label="Languages"
          most={most(known.languages)}
          items={content.languages.map(({ name, text }) => ({
            value: name,
            label: name,
            hint: text,
          }))}
          bind:chosen={draft.languages}
        />
        {#if draft.typed}
          <div class="row wrap">
            <Stepper label="Level" min={1} max={known.highest_level} bind:value={draft.level} />
            <Stepper label="EP" bind:value={draft.ep} />
            {#each Object.entries(FIGURES) as [keyof typeof FIGURES, string][] as [key, label] (key)}
              <Stepper
                {label}
                min={key === 'max_hp' ? 1 : 0}
                bind:value={() => draft.fixed[key] ?? known[key], (n) => (draft.fixed[key] = n)}
              />
            {/each}
          </div>
          <Select
            label="Fighting Style"
            items={orNone(
              content.styles.map(({ name }) => name),
              'None',
            )}
            bind:value={draft.style}
          />
        {/if}
      {/if}
    {/snippet}
    {#snippet figures()}
      {const fault = $derived(faults[steps[draft.at]?.label ?? ''])}
      {#if fault}<p class="small fault" role="alert">{fault}</p>{/if}
      {#if draft.at}
        <Figures
          figures={Object.fromEntries(
            Object.entries(FIGURES).map(([key, label]) => [
              label,
              known[key as keyof typeof FIGURES],
            ]),
          )}
        />
      {/if}
    {/snippet}
  </Steps>
{/if}

<style>
  .fault {
    color: var(--bad);
  }
</style>
