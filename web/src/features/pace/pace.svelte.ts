import type { Creature } from '../../api/types';
import type { ReadyAttack } from '../../table/actionPicker.svelte';
import type { Table } from '../../table/table';

/** The answer to `plan`. */
interface BotPlan {
  plan: string;
  steps: { text: string; to: string | null; target: string | null }[];
  goes_on: boolean;
  traps: string[];
}

/** How long the table is given to take in one foe's turn. */
const BEAT_MS = 1600;
const GLANCE_MS = 100;

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** The GM's quick ways through the foes' turns. Make it as the GM's screen starts. */
export class Pace {
  /** What the bot would do with `foe`, as things stand. */
  plan = $state.raw<BotPlan>();
  /** The list of shortcuts is open. */
  listing = $state(false);

  #run = $state.raw<symbol>();

  constructor(private table: Table) {
    const who = $derived(this.playing || table.view.questions.length ? undefined : this.foe?.id);
    const stamp = $derived(table.view.stamp);
    $effect(() => {
      void [stamp, table.reconnections];
      let stale = false;
      this.plan = undefined;
      // Without a plan the button is not offered, so a refusal needs no word.
      if (who)
        table.commands.query<BotPlan>({ verb: 'plan', who }).then(
          (plan) => stale || (this.plan = plan),
          () => {},
        );
      return () => (stale = true);
    });
    $effect(() => () => this.stop());
  }

  /** Whoever is to act and is no hero: the one selected, or else the first. */
  get foe(): Creature | undefined {
    const { table } = this;
    return [table.selection.actor ?? [], ...table.creatures]
      .flat()
      .find(
        (each) => table.game.isToAct(each, table.view) && !each.hero && !table.playerOf(each.id),
      );
  }

  get playing(): boolean {
    return !!this.#run;
  }

  /** The actor's weapon attacks on each standing enemy that it can get at. */
  get attacks(): ReadyAttack[] {
    const { picker, selection } = this.table;
    const action = picker.options?.actions.find(({ attacks }) => attacks);
    if (!action || action.obstacle) return [];
    return action.choices.flatMap((choice) => {
      const target = this.table.creature(choice.creature);
      const isEnemy = target?.condition === 'up' && target.side !== selection.actor?.side;
      return isEnemy && picker.isOpen(choice) ? { action, choice, fields: {} } : [];
    });
  }

  acceptPlan(): void {
    const [who, plan] = [this.foe?.id, this.plan?.plan];
    if (who && plan) void this.table.commands.run({ verb: 'auto', who, plan });
  }

  /** Has the bot play one foe after another, each as a step of its own, up to a hero's turn. */
  async playFoes(): Promise<void> {
    const { table } = this;
    const run = (this.#run = Symbol());
    const [played, firstRound] = [[] as string[], table.view.round];
    while (this.#run === run && this.foe) {
      const { round } = table.view;
      const who = this.foe.id;
      // A turn that comes up twice was cancelled or undone.
      if (played.includes(`${round} ${who}`)) break;
      played.push(`${round} ${who}`);
      const { changes } = table;
      if (!(await table.commands.run({ verb: 'auto', who }))) break;
      const unsettled = () => table.changes === changes || table.view.questions.length > 0;
      while (this.#run === run && unsettled()) await pause(GLANCE_MS);
      const heroesStand = table.creatures.some(({ hero, condition }) => hero && condition === 'up');
      if (!this.foe || !heroesStand || table.view.round > firstRound + 1) break;
      await pause(BEAT_MS);
      if (table.view.may_redo) break;
    }
    if (this.#run === run) this.stop();
  }

  listShortcuts(open: boolean): void {
    this.listing = open;
  }

  stop(): void {
    this.#run = undefined;
  }

  playOrStop(): void {
    if (this.playing) this.stop();
    else void this.playFoes();
  }
}
