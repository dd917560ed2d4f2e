import type { Creature } from '../../api/types';
import { areaOverlay, tagsOverlay, type Point } from '../../map';
import { centreOf, squareAt, squaresUnder } from '../../map/grid';
import type { Drag } from '../../map/types';
import { toasts } from '../../ui';
import { distinct } from './distinct';
import { centredOn } from './geometry';
import type { Tool, MapEditor } from './editor.svelte';

/** Puts creatures down, drags them about, and sorts them into groups. */
export class CreatureTool implements Tool {
  #openId = $state<string>();
  #aim = $state.raw<string[]>([]);

  readonly input = {
    pointTool: {
      tap: (at: Point) => this.#tap(at),
      grab: (at: Point) => this.#grab(at),
      hover: (at: Point | null) => (this.#aim = at ? this.#aimedAt(at) : []),
    },
  };

  constructor(private readonly editor: MapEditor) {}

  /** The creature whose inspector is open. */
  get open(): Creature | undefined {
    return this.editor.table.creature(this.#openId);
  }

  /** The first name of the form "Group 1" that is free. */
  get newGroup(): string {
    let number = 1;
    while (this.editor.groups.includes(`Group ${number}`)) number++;
    return `Group ${number}`;
  }

  get overlays() {
    const { table } = this.editor;
    const grouped = table.creatures.filter(({ group }) => group);
    const members = grouped.filter(({ group }) => this.#grouping && group === this.#group);
    const lit = this.open ? [this.open] : members;
    return [
      areaOverlay(distinct([...this.#aim, ...lit.flatMap(squaresOf)]), 'accent'),
      tagsOverlay(
        grouped.flatMap(({ at, size, group }) =>
          at && group ? { square: at, size, text: group } : [],
        ),
      ),
    ];
  }

  reset(): void {
    this.#openId = undefined;
    this.#aim = [];
  }

  get #grouping(): boolean {
    const { tab, brushes } = this.editor.settings;
    return brushes[tab] === 'group';
  }

  get #group(): string {
    return this.editor.settings.group.trim() || this.newGroup;
  }

  get #newcomerSize(): number {
    const { table, settings } = this.editor;
    const entry = table.resources.content.current?.bestiary.find((it) => it.name === settings.like);
    return entry?.size ?? 1;
  }

  #creatureAt(at: Point): Creature | undefined {
    const square = squareAt(at, this.editor.size) ?? '';
    return this.editor.table.creatures.findLast((each) => squaresOf(each).includes(square));
  }

  #aimedAt(at: Point): string[] {
    const [there, size] = [this.#creatureAt(at), this.#newcomerSize];
    if (there) return squaresOf(there);
    if (this.#grouping || this.open || !squareAt(at, this.editor.size)) return [];
    return squaresUnder({ at: centredOn(at, size, this.editor.size), size });
  }

  #tap(at: Point): void {
    const [there, wasOpen] = [this.#creatureAt(at), this.open];
    this.reset();
    if (this.#grouping) return there && this.#enrol(there);
    if (there) {
      this.#openId = there.id;
      this.editor.table.selection.select(there.id);
    } else if (!wasOpen && squareAt(at, this.editor.size)) this.#add(at);
  }

  #add(point: Point): void {
    const { table, settings, size } = this.editor;
    const { like, hidden, tab } = settings;
    const group = (tab === 'dungeon' && settings.group.trim()) || undefined;
    const at = centredOn(point, this.#newcomerSize, size);
    void table.commands.run({ verb: 'add', like, hidden, at, group });
  }

  /** One who is in the group already leaves it. */
  #enrol({ id, hero, group }: Creature): void {
    if (hero) return toasts.showRefusal('A hero is in no group. Tap a foe.');
    const name = (this.editor.settings.group = this.#group);
    const value = group === name ? '' : name;
    void this.editor.table.commands.run({ verb: 'set', who: id, field: 'group', value });
  }

  #grab(from: Point): Drag | undefined {
    const held = this.#creatureAt(from);
    if (!held?.at) return undefined;
    const start = centreOf(held.at);
    const placeFor = ({ x, y }: Point) =>
      centredOn({ x: start.x + x - from.x, y: start.y + y - from.y }, 1, this.editor.size);
    return {
      move: (to) => (this.#aim = squaresUnder({ at: placeFor(to), size: held.size })),
      drop: (to) => {
        const value = placeFor(to);
        this.#aim = [];
        if (value === held.at) return;
        void this.editor.table.commands.run({ verb: 'set', who: held.id, field: 'at', value });
      },
      cancel: () => (this.#aim = []),
    };
  }
}

function squaresOf({ at, size }: Creature): string[] {
  return at ? squaresUnder({ at, size }) : [];
}
