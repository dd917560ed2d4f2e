import type { Schema } from '../../../api/types';
import type { Table } from '../../../table/table';
import { explain } from '../../../ui/errors';
import { asQuery, type WhichFight } from './fight';

export type Subject = Schema<'OfferedSubject'>;
export type Variable = Schema<'OfferedVariable'>;
export type Row = Schema<'SweepRow'>;

/** What can be varied in a fight. It follows the fight and the table while its component lives. */
export class VariableMenu {
  subjects = $state.raw<Subject[]>([]);
  fault = $state('');

  constructor(table: Table, fight: () => WhichFight) {
    const query = $derived(asQuery(fight()));
    const stamp = $derived(table.view.stamp + table.view.scenes);
    $effect(() => {
      void stamp;
      let isCurrent = true;
      const show = (subjects: Subject[], fault = '') => {
        if (isCurrent) [this.subjects, this.fault] = [subjects, fault];
      };
      table.api.get<Subject[]>(`variables?${query}`).then(show, (why) => show([], explain(why)));
      return () => void (isCurrent = false);
    });
  }

  find(name: string): { subject: Subject; variable: Variable; label: string } | undefined {
    for (const subject of this.subjects) {
      const variable = subject.variables.find((each) => each.name === name);
      const owner = subject.sort === 'rulings' ? '' : `${subject.label}: `;
      if (variable) return { subject, variable, label: owner + variable.label };
    }
  }

  /** The variable to offer next: the number of the last foes, and then their other values. */
  firstBut(taken: string[]): Variable | undefined {
    const kinds = this.subjects.filter(({ variables }) => variables[0]?.name.endsWith('.count'));
    return [...kinds.slice(-1), ...this.subjects]
      .flatMap(({ variables }) => variables)
      .find(({ name }) => !taken.includes(name));
  }
}
