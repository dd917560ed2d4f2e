import type { Action } from '../../api/types';
import type { Explain, PaperSheet } from '../../table/gameClient';
import { signed, titled } from '../../ui';
import { paperLines, stackLabel } from '../shared';
import { ATTRIBUTES, type Character } from './table';

export function paper(hero: Character, actions: Action[], explain: Explain): PaperSheet {
  if (hero.detail === 'glimpse') return { line: '', figures: [], lists: [] };
  const { listed, remarks, extended } = paperLines(explain);
  const named = (marks: { name: string | null; cause: string }[]) =>
    marks.map(({ name, cause }) => name ?? cause);
  const spells = actions.filter(({ group }) => group === 'spell');
  return {
    line: [hero.calling, hero.realm, hero.faith, hero.language].filter(Boolean).join(' · '),
    figures: [
      ATTRIBUTES.map((name) => [name, signed(hero[name])]),
      [
        ['Vitality', `${hero.vitality} / ${hero.max_vitality}`],
        ['Defence', `${hero.defence}`],
        ['Move', `${hero.move} m`],
        ['Great hits', '●'.repeat(hero.great_hits).padEnd(3, '○')],
        ['Silver', `${hero.silver}`],
        ['XP', `${hero.xp}`],
      ],
    ],
    lists: [
      [
        'Origins',
        [
          ...listed('callings', hero.calling),
          ...listed('realms', hero.realm),
          ...listed('faiths', hero.faith),
        ],
      ],
      ['Oath', [extended(hero.oath, 'oaths', hero.oath)]],
      [
        'Arms',
        [
          actions.find(({ id }) => id === 'strike')?.detail ?? '',
          ...remarks('weapons', hero.weapon),
          `${titled(hero.armour.replace('none', 'no'))} armour${hero.shield ? ', and a shield' : ''}`,
        ],
      ],
      [
        'Skills and traits',
        [...listed('skills', ...hero.skills), ...listed('traits', ...hero.traits)],
      ],
      [
        'Spells',
        spells.map(({ label, cost, detail }) =>
          extended(`${label} (${cost}): ${detail}`, 'spells', label),
        ),
      ],
      [
        'Kit',
        [
          hero.stacks.map(stackLabel).join(', '),
          ...remarks('kit', ...hero.stacks.map(({ name }) => name)),
        ],
      ],
      [
        'Ties',
        [
          `Owes ${hero.debt} silver to ${hero.creditor}`,
          `Favours: ${hero.favours}`,
          ...hero.contacts,
        ],
      ],
      ['Wounds', listed('wounds', ...named(hero.wounds))],
      ['Statuses', listed('statuses', ...hero.badges.map(({ name }) => name))],
      ['Lost to magic', [...named(hero.memories), ...hero.prices]],
      ['Arcs', hero.arcs.map(({ name, closed }) => (closed ? `${name} (closed)` : name))],
    ],
  };
}
