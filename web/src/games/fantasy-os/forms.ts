import type { FormLayout } from '../../table/gameClient';
import { commonFoeGroup } from '../shared';

/** What an action and an item can both do. */
const EFFECTS = {
  'Targets and area': ['targets', 'radius', 'shape'],
  'Saves, statuses and pushing': ['save', 'status', 'rounds', 'push', 'cures'],
  'Giving DP or Mana': ['dp', 'restore'],
  Summoning: ['summon', 'count'],
  'Weapon attacks and class skills': ['attack', 'attacks', 'skill'],
};
const AMOUNTS = ['damage', 'damage_type', 'heal'];
const LIMITS = ['level', 'uses', 'recharge', 'more_mana'];

export const forms: Record<string, FormLayout> = {
  bestiary: {
    rows: [
      ['name', 'max_hp'],
      ['str', 'dex', 'con', 'wil', 'int', 'soc'],
      ['level', 'max_dp', 'max_mana', 'movement', 'spell_power'],
      ['weapon', 'armour', 'class', 'shield'],
      ['actions', 'traits', 'notes'],
    ],
    groups: {
      ...commonFoeGroup('opportunity'),
      'Race and training': ['race', 'style', 'passion', 'ep', 'proficient', 'languages'],
      'What else it carries': ['offhand', 'money', 'carries', 'items'],
      'If it arrives hurt or spent': ['hp', 'dp', 'mana', 'stable', 'injuries', 'statuses'],
    },
  },
  actions: {
    rows: [
      ['name', 'text'],
      ['ap', 'mana', 'range'],
      [...AMOUNTS, 'spell'],
    ],
    groups: { ...EFFECTS, 'Level, uses and extra Mana': LIMITS },
  },
  items: {
    rows: [['name', 'price', 'text'], AMOUNTS],
    groups: { 'Cost, range and uses': ['ap', 'mana', 'range', 'spell', ...LIMITS], ...EFFECTS },
  },
  weapons: {
    rows: [
      ['name', 'price'],
      ['dice', 'damage_type'],
    ],
    groups: {
      'Range and reach': ['range', 'thrown', 'reach'],
      'How it is wielded': ['versatile', 'finesse', 'light', 'two_handed', 'natural', 'needs'],
    },
  },
};
