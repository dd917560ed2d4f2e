import type { GameCommand } from '../../api/commands';
import type { View } from '../../api/types';
import * as map from '../../map';
import type { Table } from '../../table/table';
import type { MapInput } from './mapInput.svelte';

type ToolName = 'ruler' | 'pointer' | 'pen' | 'box';

/** The map tool in hand, which takes the taps and drags of play. Make it as a component starts. */
export class HeldTool<V extends View, Own extends GameCommand> {
  name = $state<ToolName>();
  /** The two ends of the ruler. */
  ruled = $state<[string, string]>();

  constructor(
    private readonly table: Table,
    private readonly input: MapInput<V, Own>,
  ) {
    // An action that is aimed needs the taps that the pen would take.
    $effect(() => {
      if (this.name === 'pen' && (table.picker.aiming || input.walking)) this.name = undefined;
    });
  }

  /** Takes a tool, or puts it down if it is in hand. */
  toggle(name: ToolName | undefined): void {
    this.name = this.name === name ? undefined : name;
    this.ruled = undefined;
    if (this.name !== 'pen') return;
    this.table.picker.cancel();
    this.input.clear();
  }

  /** What a drag over the squares begins, if it does not pan or carry a token. */
  get stroke(): map.MapProps['tool'] {
    if (this.name === 'ruler') return this.#rule;
    return this.name === 'box' && !this.input.group.ids.length ? this.box : undefined;
  }

  readonly box = (start: string): map.Stroke => {
    this.input.clear();
    return this.input.group.box(start, () => {
      this.name = undefined;
      this.#selectLeader();
    });
  };

  /** With no tool in hand, the tap is one of play. */
  tap(square: string, token: map.MapToken | undefined): void {
    const { name, ruled, input } = this;
    if (name === 'ruler')
      this.ruled = [ruled?.[0] === ruled?.[1] ? (ruled?.[0] ?? square) : square, square];
    else if (name === 'pointer') {
      this.name = undefined;
      void this.table.commands.run({ verb: 'ping', square });
    } else if (name === 'box') this.#tapAmongSeveral(square, token);
    else {
      input.group.clear();
      input.tap(square, token?.id);
    }
  }

  /** What the next tap or drag will do, or what the ruler reads. */
  hint(measure: (squares: number) => string): string {
    const { name, ruled, input, table } = this;
    if (name === 'pen') return '';
    if (name === 'ruler')
      return ruled
        ? measure(map.apart(map.cornerOf(ruled[0]), map.cornerOf(ruled[1])))
        : 'Drag, or tap two squares';
    if (name === 'pointer') return 'Tap a square to show everyone';
    if (name === 'box')
      return input.group.ids.length
        ? 'Tap more, or a square to go to'
        : 'Drag a box, or tap tokens';
    if (input.walking) return 'Tap a square, or drag there';
    if (table.picker.aiming?.on_square) return 'Tap a square to see who is caught';
    return input.freely && table.view.round ? 'Dragging ignores the rules' : '';
  }

  readonly #rule = (start: string): map.Stroke => ({
    reach: (square) => (this.ruled = [start, square]),
    finish() {},
    cancel: () => (this.ruled = undefined),
  });

  /** While several are being picked, a tap adds or drops one, or else puts them all down there. */
  #tapAmongSeveral(square: string, token: map.MapToken | undefined): void {
    const { group } = this.input;
    if (token) group.toggle(token.id);
    else if (group.ids[0]) void this.table.picker.send(group.slide(group.ids[0], square));
    this.#selectLeader();
  }

  #selectLeader(): void {
    const [leader] = this.input.group.ids;
    if (leader) this.table.selection.select(leader);
  }
}
