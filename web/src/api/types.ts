/** Short names for the server's types, which `npm run types` generates. */

import type { Command, OfferedCommand } from './commands';
import type { components } from './schema';

export type Schema<Name extends keyof components['schemas']> = components['schemas'][Name];

export type Accepted = Schema<'Accepted'>;
export type Board = Schema<'BoardView'>;
export type Campaign = Schema<'Summary'>;
export type Feature = Schema<'FeatureView'>;
export type GameInfo = Schema<'GameSummary'>;
export type Glance = Schema<'Glance'>;
export type Report = Schema<'Report'>;
export type RunRequest = Omit<Schema<'RunOrder'>, 'suppose'> & { suppose?: Command[] };
export type DayRequest = Schema<'DayRequest'>;
export type DayFight = Schema<'DayFight'>;
export type DayReport = Schema<'DayReport'>;
export type StageReport = Schema<'StageReport'>;
export type OtherParty = Schema<'OtherParty'>;
export type RunView = Schema<'RunView'>;
export type Invitation = Schema<'Invitation'>;
export type LogEvent = Schema<'Event'>;
export type LogPage = Schema<'LogPage'>;
export type NewTable = Schema<'Created'>;
export type Kind = Schema<'Kind'>;
export type FormField = Schema<'FormField'>;
export type Outline = Schema<'Outline'>;
export type Part = Schema<'Part'>;
export type ProgressClock = Schema<'ProgressClock'>;
export type Question = Schema<'QuestionView'>;
export type Rule = Schema<'Rule'>;
export type SceneVersion = Schema<'SceneVersion'>;
export type Seat = Schema<'Seat'>;
export type Sentences = Schema<'Sentences'>;
export type Sum = Schema<'Sum'>;
export type Use = Schema<'Use'>;
export type Verb = Schema<'Verb'>;
export type Vocabulary = Schema<'Vocabulary'>;

/** What every game's creatures and views have in common. */
export type Creature = Omit<Schema<'CreatureView'>, 'detail'>;
export type View<C extends Creature = Creature> = Schema<'Frame'> & {
  creatures: Record<string, C>;
};

/** A creature's options, whose commands are opaque to the client. */
export type Approach = Omit<Schema<'Approach'>, 'command'> & { command: OfferedCommand };
export type Choice = Omit<Schema<'Choice'>, 'command' | 'approach'> & {
  command: OfferedCommand;
  approach: Approach | null;
};
export type Action = Omit<Schema<'Action'>, 'command' | 'choices'> & {
  command: OfferedCommand | null;
  choices: Choice[];
};
export type Options = Omit<Schema<'Options'>, 'actions'> & { actions: Action[] };
export type Hit = Schema<'Hit'>;
export type LinkTarget = Schema<'LinkTarget'>;
export type PageCard = Schema<'PageCard'>;
export type PageView = Schema<'PageView'>;
export type TextNode = Schema<'TextNode'>;
