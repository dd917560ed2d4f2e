/** Short names for the server's types, which `npm run types` generates. */

import type { components } from './schema';

export type Sent<Name extends keyof components['schemas']> = components['schemas'][Name];

export type Accepted = Sent<'Accepted'>;
export type Action = Sent<'Action'>;
export type Board = Sent<'BoardView'>;
export type Campaign = Sent<'Summary'>;
export type Choice = Sent<'Choice'>;
export type GameInfo = Sent<'GameSummary'>;
export type Glance = Sent<'Glance'>;
export type Report = Sent<'Report'>;
export type RunOrder = Omit<Sent<'RunOrder'>, 'suppose'> & { suppose?: Command[] };
export type RunView = Sent<'RunView'>;
export type Invitation = Sent<'Invitation'>;
export type LogEvent = Sent<'Event'>;
export type LogPage = Sent<'LogPage'>;
export type NewTable = Sent<'Created'>;
export type Kind = Sent<'Kind'>;
export type FormField = Sent<'FormField'>;
export type Outline = Sent<'Outline'>;
export type Options = Sent<'Options'>;
export type Part = Sent<'Part'>;
export type Question = Sent<'QuestionView'>;
export type Rule = Sent<'Rule'>;
export type Seat = Sent<'Seat'>;
export type Sum = Sent<'Sum'>;
export type Verb = Sent<'Verb'>;

/** What every game's creatures and views have in common. */
export type Creature = Omit<Sent<'CreatureView'>, 'detail'>;
export type View<C extends Creature = Creature> = Sent<'Frame'> & { creatures: Record<string, C> };

export type Command = Record<string, unknown>;
