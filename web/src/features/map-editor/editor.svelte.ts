import type { Command } from '../../api/commands';
import type { Board, Creature, Schema } from '../../api/types';
import type { MapProps, Overlay } from '../../map';
import type { Table } from '../../table/table';
import { useDraft } from '../../table/useDraft.svelte';
import type { Values } from '../entries/entries';
import type { Brush, Tab } from './brushes';
import { distinct } from './distinct';

/** What a brush gives the map. */
export interface Tool {
  readonly input: Pick<MapProps, 'tool' | 'pointTool' | 'ontap'>;
  readonly overlays: Overlay[];
  /** Drops whatever is half done. */
  reset(): void;
}

/** What the brushes are set to. */
export const SETTINGS = {
  tab: 'ground' as Tab,
  brushes: { ground: 'room', walls: 'wall', dungeon: 'trap' } as { [T in Tab]: Brush<T> },
  /** A drag fills the block between its corners, instead of following the finger. */
  blocks: false,
  height: 1,
  snap: true,
  like: '',
  hidden: false,
  group: '',
  secret: 12,
  locked: 12,
  radius: 4,
  /** The keys of the trap that was last chosen or changed. */
  trap: null as Values | null,
};

/** What every brush works with: the board, the settings and the table. Make it as a component starts. */
export class MapEditor {
  readonly settings = useDraft('map-editor', SETTINGS).draft;
  board: Board | undefined;
  readonly #kit;

  constructor(readonly table: Table) {
    this.board = $derived(table.resources.board.current);
    this.#kit = table.resources.fetched<Schema<'DungeonKit'> | null>(
      'dungeon/kit',
      () => table.view.content,
    );
  }

  /** What the game offers for dungeons, if it has rules for them. */
  get kit() {
    return this.#kit.current ?? undefined;
  }

  get size() {
    return this.table.view.board ?? { width: 1, height: 1 };
  }

  get groups(): string[] {
    return distinct(this.table.creatures.flatMap(({ group }: Creature) => group ?? []));
  }

  /** Settles once `board` shows the edit, so that a preview can give way to it with no flicker. */
  async edit(command: Command): Promise<boolean> {
    if (!(await this.table.commands.run(command))) return false;
    this.board = await this.table.api.get<Board>('board').catch(() => this.board);
    return true;
  }
}
