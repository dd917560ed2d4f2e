import type { RunRequest, RunView } from '../../api/types';
import type { Table } from '../../table/table';
import { explain } from '../../ui/errors';

const POLL_MS = 200;

const STATUS = ['id', 'state', 'fault'];

const hasFindings = (view: RunView) =>
  Object.entries(view).some(([field, found]) => found && !STATUS.includes(field));

/** Starts a run at the server, by posting a request to `path`, and polls for its results. */
export class Run<Body extends object = RunRequest> {
  view = $state.raw<RunView>();
  fault = $state('');
  busy = $state(false);
  #current: symbol | undefined;

  constructor(
    private table: Table,
    private path = 'runs',
  ) {}

  /** Settles when it ends. What was found before stays in sight until there is something new. */
  async start(request: Body): Promise<void> {
    const mine = (this.#current = Symbol());
    [this.busy, this.fault] = [true, ''];
    try {
      let view = await this.table.api.post<RunView>(this.path, request);
      while (view.state === 'running' && this.#current === mine) {
        await new Promise((resume) => setTimeout(resume, POLL_MS));
        view = await this.table.api.get<RunView>(`runs/${view.id}`);
        if (this.#current === mine && hasFindings(view)) this.view = view;
      }
      if (view.state === 'running') await this.table.api.delete(`runs/${view.id}`);
      else if (this.#current === mine) this.fault = view.fault ?? '';
    } catch (error) {
      if (this.#current === mine) [this.view, this.fault] = [undefined, explain(error)];
    }
    if (this.#current === mine) this.busy = false;
  }

  stop(): void {
    [this.#current, this.busy] = [undefined, false];
  }

  clear(): void {
    this.stop();
    [this.view, this.fault] = [undefined, ''];
  }
}

const SETTLE_MS = 300;

/** A run that starts afresh whenever its request or the table changes, while its component lives. */
export function useRun<Body extends object = RunRequest>(
  table: Table,
  request: () => NoInfer<Body> | null,
  path?: string,
): Run<Body> {
  const run = new Run<Body>(table, path);
  const wanted = $derived(JSON.stringify(request()));
  const stamp = $derived(table.view.stamp + table.view.scenes);
  // The figures of one request must never stand under the settings of another.
  $effect(() => {
    void wanted;
    return () => run.clear();
  });
  $effect(() => {
    void stamp;
    const given: Body | null = JSON.parse(wanted);
    const timer = setTimeout(() => (given ? run.start(given) : run.clear()), SETTLE_MS);
    return () => (clearTimeout(timer), run.stop());
  });
  return run;
}
