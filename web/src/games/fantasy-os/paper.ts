import type { Action } from '../../api/types';
import type { Explain, PaperSheet } from '../../table/gameClient';
import { signed, titled } from '../../ui';
import { paperLines, stackLabel } from '../shared';
import { ATTRIBUTES, type Creature } from './table';

export function paper(hero: Creature, actions: Action[], explain: Explain): PaperSheet {
  if (hero.detail === 'glimpse') return { line: '', figures: [], lists: [] };
  const { listed, remarks, extended } = paperLines(explain);
  const spelled = ({ label, cost, detail }: Action) => `${label} (${cost}): ${detail}`;
  const attacks = actions.filter(({ id }) => ['attack', 'offhand', 'throw'].includes(id));
  const casts = actions.filter(({ id }) => id.startsWith('cast-'));
  // Some, such as a reaction, have no button.
  const others = hero.actions.filter((name) => !casts.some(({ label }) => label === name));
  const carried = hero.stacks.map(({ name }) => name);
  const worn = [hero.armour ? `${hero.armour} armour` : [], hero.shield ? 'shield' : []].flat();
  return {
    line: [`Level ${hero.level}`, hero.race, titled(hero.class ?? ''), hero.style, `${hero.ep} EP`]
      .filter(Boolean)
      .join(' · '),
    figures: [
      ATTRIBUTES.map((name) => [name, signed(hero[name])]),
      [
        ['HP', `${hero.hp} / ${hero.max_hp}`],
        ['DP', `${hero.dp} / ${hero.max_dp}`],
        ['Mana', `${hero.mana} / ${hero.max_mana}`],
        ['Movement', `${hero.movement}`],
        ['Level bonus', signed(hero.level_bonus)],
        ['Spell Power', `${hero.spell_power}`],
      ],
    ],
    lists: [
      [
        'Abilities',
        hero.abilities.map(
          ({ name, total, proficient, passion }) =>
            `${signed(total)} ${name}${passion ? ' (passion)' : proficient ? ' (proficient)' : ''}`,
        ),
      ],
      [
        'Training',
        [
          ...listed('races', hero.race),
          ...listed('classes', hero.class),
          ...listed('styles', hero.style),
        ],
      ],
      ['Traits', listed('traits', ...hero.traits)],
      ['Attacks', attacks.map(spelled)],
      [
        'Spells and skills',
        [
          ...casts.map((each) => extended(spelled(each), 'actions', each.label)),
          ...listed('actions', ...others),
        ],
      ],
      [
        'Equipment',
        [
          [...worn.map(titled), ...hero.stacks.map(stackLabel)].join(', '),
          hero.money,
          ...remarks('weapons', ...new Set([hero.weapon, hero.offhand, ...carried])),
          ...remarks('armours', hero.armour),
          ...carried.flatMap((name) => {
            const use = actions.find(({ id, label }) => id.startsWith('use-') && label === name);
            return use ? extended(spelled(use), 'items', name) : remarks('items', name);
          }),
        ].filter(Boolean),
      ],
      ['Languages', [hero.languages.join(', ')]],
      ['Permanent Injuries', listed('injuries', ...hero.injuries)],
      ['Statuses', listed('statuses', ...hero.statuses)],
    ],
  };
}
