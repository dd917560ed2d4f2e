import type { Command } from '../../api/commands';
import { areaOverlay, squaresBetween, type Stroke } from '../../map';
import { distinct } from './distinct';
import type { Tool, MapEditor } from './editor.svelte';

/** Paints whole squares, and lifts or lowers the fog on them. */
export class GroundTool implements Tool {
  /** The squares of the stroke, until the server's map has them. */
  #pending = $state.raw<string[]>([]);

  readonly input = {
    tool: (start: string) => this.#begin(start),
    ontap: (square: string) => this.#begin(square).finish(),
  };

  constructor(private readonly editor: MapEditor) {}

  get overlays() {
    return [areaOverlay(this.#pending, 'accent')];
  }

  reset(): void {
    this.#pending = [];
  }

  #begin(start: string): Stroke {
    const trail = [start];
    const reach = (square: string) => {
      if (trail.at(-1) !== square) trail.push(square);
      this.#pending = this.#covered(start, square, trail);
    };
    reach(start);
    return { reach, finish: () => void this.#paint(), cancel: () => this.reset() };
  }

  #covered(start: string, end: string, trail: string[]): string[] {
    const { brushes, blocks } = this.editor.settings;
    if (brushes.ground === 'room') return squaresBetween(start, end, true);
    return blocks ? squaresBetween(start, end) : distinct(trail);
  }

  async #paint(): Promise<void> {
    const squares = this.#pending;
    const command = this.#command(squares);
    if (command) await this.editor.table.commands.run(command);
    if (this.#pending === squares) this.reset();
  }

  #command(squares: string[]): Command | undefined {
    const { brushes, height } = this.editor.settings;
    const brush = brushes.ground;
    if (brush === 'creature') return undefined;
    if (brush === 'lift' || brush === 'cover') return { verb: 'fog', how: brush, squares };
    if (brush === 'height') return { verb: 'paint', ground: 'floor', height, squares };
    return { verb: 'paint', ground: brush === 'room' ? 'wall' : brush, squares };
  }
}
