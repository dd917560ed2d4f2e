import { withFields, type Command, type GameCommand } from '../api/commands';
import type { Action, Approach, Choice, Options } from '../api/types';
import type { CommandSender } from './commandSender';
import type { Draft, Drafts } from './drafts.svelte';
import type { NextRoll } from './nextRoll.svelte';
import type { Resources } from './resources';
import type { Selection } from './selection.svelte';
import type { TableState } from './state.svelte';

/** Puts the next command inside another, as when an action is prepared instead of taken. */
export interface CommandWrapper<Own extends GameCommand> {
  /** Tells the player what their next action will do. */
  prompt: string;
  wrap(command: Record<string, unknown>): Command<Own>;
}

/** An attack that is ready to be made, with the fields that go along with it. */
export interface ReadyAttack {
  action: Action;
  choice: Choice;
  fields: Record<string, unknown>;
}

/** What a button would do, for the map to show while it is pointed at. */
export interface Sketch {
  approach?: Approach;
  squares?: string[];
  targets: string[];
}

type LastAttacks = Record<string, { action: string; target: string } & Pick<ReadyAttack, 'fields'>>;

interface Dependencies<Own extends GameCommand> {
  state: TableState;
  selection: Selection;
  nextRoll: NextRoll;
  drafts: Drafts;
  resources: Pick<Resources, 'optionsOf'>;
  commands: Pick<CommandSender<Own>, 'run'>;
}

/** Turns taps into a command: one of the actor's actions, and then its target. */
export class ActionPicker<Own extends GameCommand = never> {
  wrapper = $state.raw<CommandWrapper<Own> | null>(null);
  /** Choosing a target who is out of reach moves the actor there first. */
  movesFirst = $state(true);
  sketch = $state.raw<Sketch>();

  readonly #lastAttacks: Draft<LastAttacks>;
  #begun = $state<{ who: string; action: string; occasion: string } | null>(null);
  readonly #options: { readonly current: Options | undefined };

  constructor(private parts: Dependencies<Own>) {
    this.#options = parts.resources.optionsOf(() => parts.selection.actor?.id);
    this.#lastAttacks = parts.drafts.open<LastAttacks>('last-attacks', {});
  }

  /** What the server says that the actor can do. */
  get options(): Options | undefined {
    return this.#options.current;
  }

  /** The action that waits for its target or choice. */
  get aiming(): Action | undefined {
    const { options } = this;
    if (options?.who !== this.#begun?.who) return undefined;
    return options?.actions.find(({ id }) => id === this.#begun?.action);
  }

  /** Takes the first tap. An action with nothing to choose is sent at once. */
  begin(action: Action): void {
    const { actor } = this.parts.selection;
    if ((action.choices.length || action.on_square) && actor) this.#start(actor.id, action.id);
    else if (action.command) void this.send(action.command, action.rolls);
  }

  /** Selects a creature, and begins one of its actions. */
  beginFor(who: string, action: string): void {
    this.parts.selection.select(who);
    this.#start(who, action);
  }

  /** Takes the second tap. */
  choose(choice: Choice): void {
    const { aiming: action } = this;
    const { riders, secret } = this.parts.nextRoll;
    if (action)
      this.#remember({ action, choice, fields: { ...riders, ...(secret && { secret }) } });
    void this.send(this.commandFor(choice), action?.rolls || !!action?.riders.length);
  }

  /** The move that choosing this target would begin with, if any. */
  approachTo({ approach }: Choice): Approach | undefined {
    const wanted = !this.wrapper && (this.movesFirst || !this.aiming);
    return (wanted && approach) || undefined;
  }

  commandFor(choice: Choice): Choice['command'] {
    return (this.approachTo(choice) ?? choice).command;
  }

  /** Whether the rules allow a choice, if need be after a move. */
  isOpen(choice: Choice): boolean {
    return !choice.obstacle || !!this.approachTo(choice);
  }

  /** The choices that are open for the action being aimed. */
  get openChoices(): Choice[] {
    return this.aiming?.choices.filter((each) => this.isOpen(each)) ?? [];
  }

  /** The actor's last attack from this screen, if it can be made again on a target who stands. */
  get lastAttack(): ReadyAttack | undefined {
    const last = this.#lastAttacks.fields[this.options?.who ?? ''];
    const action = this.options?.actions.find(({ id }) => id === last?.action);
    const choice = action?.choices.find(({ creature }) => creature === last?.target);
    if (!last || !action || action.obstacle || !choice || !this.isOpen(choice)) return undefined;
    const stands = this.parts.state.creature(last.target)?.condition === 'up';
    return stands ? { action, choice, fields: last.fields } : undefined;
  }

  /** Makes an attack in one tap. */
  attack(attack: ReadyAttack): void {
    this.cancel();
    this.#remember(attack);
    void this.send(withFields(this.commandFor(attack.choice), attack.fields));
  }

  /** What tapping this creature or square would choose, while aiming. */
  choiceAt(place: { creature: string } | { square: string }): Choice | undefined {
    return this.aiming?.choices.find((choice) =>
      'creature' in place ? choice.creature === place.creature : choice.square === place.square,
    );
  }

  /** Makes a creature the target if one is wanted, and otherwise selects it. */
  tap(creature: string): void {
    const choice = this.choiceAt({ creature });
    if (choice) this.choose(choice);
    else this.parts.selection.select(creature);
  }

  /** Drops the action begun, with what was chosen for its roll. */
  cancel(): void {
    if (this.#begun) this.parts.nextRoll.cancelAction();
    this.#begun = null;
    this.movesFirst = true;
  }

  /** Like `cancel`, and drops the wrapper too. */
  reset(): void {
    this.cancel();
    this.wrapper = null;
  }

  /** Sends a command. One that `rolls` takes along what was chosen for the next roll. */
  async send(command: Command<Own>, rolls = false): Promise<boolean> {
    const { nextRoll, commands } = this.parts;
    const [whole, wrapper] = [rolls ? nextRoll.applyTo(command) : command, this.wrapper];
    const roll = rolls || this.#begun ? nextRoll.draft : undefined;
    if (roll && this.#begun) roll.fields.occasion = this.#begun.occasion;
    const discard = roll?.discardLater();
    [this.#begun, this.wrapper, this.movesFirst] = [null, null, true];
    return (await commands.run(wrapper ? wrapper.wrap(whole) : whole, discard)) !== null;
  }

  /** Keeps an attack with a weapon, or a spell at an enemy, to be repeated. */
  #remember({ action, choice, fields }: ReadyAttack): void {
    const { actor } = this.parts.selection;
    const target = this.parts.state.creature(choice.creature);
    if (!actor || !target || this.wrapper) return;
    const isSpell = ['cast', 'spell'].includes(action.group) && target.side !== actor.side;
    if (action.attacks || isSpell)
      this.#lastAttacks.fields[actor.id] = { action: action.id, target: target.id, fields };
  }

  #start(who: string, action: string): void {
    const { round, turn } = this.parts.state.view;
    const occasion = `${round} ${turn} ${who} ${action}`;
    this.parts.nextRoll.beginAction(occasion);
    this.#begun = { who, action, occasion };
  }
}
