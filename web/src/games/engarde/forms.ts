import type { FormLayout } from '../../table/gameClient';
import { commonFoeGroup } from '../shared';

export const forms: Record<string, FormLayout> = {
  bestiary: {
    rows: [
      ['name', 'max_vitality'],
      ['brawn', 'edge', 'endure', 'wit', 'aether', 'resolve'],
      ['weapon', 'armour', 'defence', 'shield'],
      ['spells', 'traits', 'notes'],
    ],
    groups: {
      ...commonFoeGroup('vitality'),
      'Skills, kit and silver': ['skills', 'kit', 'silver', 'debt', 'creditor', 'xp'],
      'Origins and Oath': ['realm', 'calling', 'faith', 'oath', 'ashen_vow'],
    },
  },
  spells: {
    rows: [
      ['name', 'text'],
      ['tier', 'discipline', 'targets'],
      ['damage', 'damage_type', 'heal'],
    ],
    groups: {
      'Range and area': ['range', 'radius', 'shape'],
      'Resisting it': ['save', 'against'],
      'Statuses and lasting effects': ['status', 'rounds', 'ongoing', 'tilt', 'defence'],
      'Cures and tokens': ['cures', 'mends', 'token'],
      'Summoning and borrowing': ['summon', 'count', 'borrows', 'hours'],
      'Strikes, recharge and secrecy': ['attacks', 'recharge', 'secret'],
    },
  },
};
