<!-- @component The GM asks for a check, or rolls it at once. `brief` keeps it to one line. -->
<script lang="ts">
  import { RepeatGuard } from '../../../api/repeats';
  import { Button, Field, Segmented, Select, Stepper, titled, Toggle } from '../../../ui';
  import { isSheet, RollOptions, useDraft } from '../../shared';
  import { ATTRIBUTE_ITEMS, itemsOf, useTable, type Attribute, type Command } from '../table';

  let { done, brief }: { done?: () => void; brief?: boolean } = $props();
  const table = useTable();
  const { nextRoll } = table;

  const { draft, discardAfter } = useDraft(() => (brief ? 'check.brief' : 'check'), {
    who: 'party',
    attribute: 'brawn' as Attribute,
    skill: '',
    risky: false,
    atOnce: false,
    why: '',
    number: 15,
  });
  const { who, attribute, risky, atOnce, why, number } = $derived(draft);

  const standing = $derived(
    table.creatures.filter(isSheet).filter((each) => each.condition === 'up'),
  );
  const asked = $derived(standing.filter(({ id, hero }) => (who === 'party' ? hero : id === who)));
  const skills = $derived([...new Set(asked.flatMap((each) => each.usable_skills))]);
  const skill = $derived(skills.find((each) => each === draft.skill));
  /** The brief form shows no roll options, so it takes none. */
  const options = $derived(brief ? {} : nextRoll.fields);
  const onPhones = $derived(asked.some(({ id }) => table.playerOf(id)));
  /** With nobody to ask, or nobody to be told, the GM rolls. */
  const calling = $derived(!asked.length || (onPhones && !atOnce && !options.secret));

  const repeats = new RepeatGuard();

  async function runAll(commands: Command[]) {
    for (const command of commands) if (!(await table.commands.run(command))) return false;
    return true;
  }

  async function send(difficulty: number) {
    const check = { attribute, difficulty, skill, risky, ...options };
    const commands: Command[] = calling
      ? [{ verb: 'call', who, why, ...check }]
      : asked.map(({ id }) => ({ verb: 'check', who: id, ...check }));
    if (!(await discardAfter(repeats.once(commands, () => runAll(commands))))) return;
    if (!brief) nextRoll.reset();
    done?.();
  }
</script>

<div class={brief ? 'row wrap brief' : 'stack'}>
  <div class="pair">
    <Select
      label={brief ? 'Ask' : 'Who'}
      items={[{ value: 'party', label: 'The party' }, ...itemsOf(standing)]}
      bind:value={draft.who}
    />
    {#if brief}
      <Select label="For" items={ATTRIBUTE_ITEMS} bind:value={draft.attribute} />
    {:else if skills.length}
      <Select
        label="Skill"
        items={[
          { value: '', label: 'None' },
          ...skills.map((value) => ({ value, label: titled(value) })),
        ]}
        bind:value={() => skill ?? '', (value) => (draft.skill = value)}
      />
    {/if}
  </div>
  {#if !brief}
    {#if onPhones}<Field
        label="What for"
        placeholder="To spot the ambush"
        bind:value={draft.why}
      />{/if}
    <Segmented label="Attribute" columns={3} items={ATTRIBUTE_ITEMS} bind:value={draft.attribute} />
    <RollOptions name="check" labelled />
    <div class="pair">
      <Toggle label="Risky" bind:checked={draft.risky} />
      {#if onPhones}<Toggle label="Roll it for them" bind:checked={draft.atOnce} />{/if}
    </div>
    <h3 class="eyebrow">Tap a Difficulty to {calling ? 'ask on their phones' : 'roll'}</h3>
  {/if}
  <div class="difficulties" role="group" aria-label="Difficulty">
    {#each Object.entries(table.view.difficulties) as [name, difficulty] (name)}
      <button onclick={() => send(difficulty)}>
        <span class="number">{difficulty}</span>
        <span class="muted">{titled(name)}</span>
      </button>
    {/each}
  </div>
  {#if !brief}
    <div class="pair">
      <Stepper label="Or any number" eager bind:value={draft.number} />
      <Button onclick={() => send(number)}>{calling ? 'Ask' : 'Roll'} against {number}</Button>
    </div>
  {/if}
</div>

<style>
  .pair,
  .difficulties {
    display: grid;
    gap: var(--space-2);
  }
  .pair {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: end;
  }
  .difficulties {
    grid-template-columns: repeat(auto-fit, minmax(min(68px, 30%), 1fr));
    gap: var(--space-1);
  }
  .brief {
    align-items: stretch;
  }
  .brief .pair {
    flex: 1 1 280px;
  }
  .brief .difficulties {
    flex: 2 1 440px;
  }
  button {
    display: grid;
    align-content: center;
    min-height: 54px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    font-size: var(--text-xs);
    line-height: 1.2;
  }
  button:hover {
    border-color: var(--accent);
  }
  .number {
    color: var(--accent);
    font-size: 1.3rem;
  }
</style>
