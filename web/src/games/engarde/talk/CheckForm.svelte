<!-- @component The GM asks for a check, or rolls it at once. `brief` keeps it to one line. -->
<script lang="ts">
  import { RollOptions } from '../../../table';
  import { Button, Field, Segmented, Select, Stepper, titled, Toggle } from '../../../ui';
  import { ATTRIBUTE_ITEMS, isSheet, itemsOf, useTable } from '../table';

  let { done, brief }: { done?: () => void; brief?: boolean } = $props();
  const table = useTable();
  const { hand } = table;

  let who = $state('party');
  let attribute = $state('brawn');
  let skill = $state<string>();
  let risky = $state(false);
  let atOnce = $state(false);
  let why = $state('');
  let number = $state(15);

  const standing = $derived(
    table.creatures.filter(isSheet).filter((each) => each.condition === 'up'),
  );
  const asked = $derived(standing.filter(({ id, hero }) => (who === 'party' ? hero : id === who)));
  const skills = $derived([...new Set(asked.flatMap((each) => each.usable_skills))]);
  const onPhones = $derived(asked.some(({ id }) => table.playerOf(id)));
  /** With nobody to ask, or nobody to be told, the GM rolls. */
  const calling = $derived(!asked.length || (onPhones && !atOnce && !hand.secret));

  async function send(difficulty: number) {
    const tilt = hand.tilt && { [hand.tilt]: true };
    const check = { attribute, difficulty, skill, risky, ...tilt };
    const commands = calling
      ? [{ verb: 'call', who, why, ...check }]
      : asked.map(({ id }) => ({ verb: 'check', who: id, secret: hand.secret, ...check }));
    for (const command of commands) if (!(await table.run(command))) return;
    done?.();
  }
</script>

<div class={brief ? 'row wrap brief' : 'stack'}>
  <div class="pair">
    <Select
      label={brief ? 'Ask' : 'Who'}
      items={[{ value: 'party', label: 'The party' }, ...itemsOf(standing)]}
      bind:value={who}
    />
    {#if brief}
      <Select label="For" items={ATTRIBUTE_ITEMS} bind:value={attribute} />
    {:else if skills.length}
      <Select
        label="Skill"
        items={[
          { value: undefined, label: 'None' },
          ...skills.map((value) => ({ value, label: titled(value) })),
        ]}
        bind:value={skill}
      />
    {/if}
  </div>
  {#if !brief}
    {#if onPhones}<Field label="What for" placeholder="To spot the ambush" bind:value={why} />{/if}
    <Segmented label="Attribute" columns={3} items={ATTRIBUTE_ITEMS} bind:value={attribute} />
    <RollOptions spelled />
    <div class="pair">
      <Toggle label="Risky" bind:checked={risky} />
      {#if onPhones}<Toggle label="Roll it for them" bind:checked={atOnce} />{/if}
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
      <Stepper label="Or any number" bind:value={number} />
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
