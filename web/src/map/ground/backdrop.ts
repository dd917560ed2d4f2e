import { clamp } from '../grid';
import type { Backdrop, TileSource } from '../types';

const TILE = 512;
const CACHED_TILES = 80;
const RETRY_MS = 5000;

interface Tile {
  /** Which of its squares were explored when it was asked for. */
  explored: string;
  image?: ImageBitmap;
}

/** A map's picture. It fetches only the tiles in sight, and no sharper than the screen can show. */
export class BackdropTiles {
  readonly #tiles = new Map<string, Tile>();
  #id = '';

  constructor(
    private readonly source: TileSource,
    private readonly onload: () => void,
  ) {}

  /** `rows` has a space for each square that is unexplored. */
  draw(context: CanvasRenderingContext2D, backdrop: Backdrop, rows: string[]): void {
    if (backdrop.id !== this.#id) this.#tiles.clear();
    this.#id = backdrop.id;
    const coarsest = Math.max(0, Math.ceil(Math.log2(Math.max(...backdrop.pixels) / TILE)));
    const spare = backdrop.pixels[0] / backdrop.width / context.getTransform().a;
    // The coarsest is a single tile, and stands in while the others are on their way.
    for (const level of new Set([coarsest, clamp(Math.floor(Math.log2(spare)), 0, coarsest)]))
      this.#drawLevel(context, backdrop, rows, level);
  }

  #drawLevel(context: CanvasRenderingContext2D, at: Backdrop, rows: string[], level: number) {
    const { a: zoom, e: left, f: top } = context.getTransform();
    const side = TILE * 2 ** level;
    const columns = spans(at.x, at.width, at.pixels[0], side);
    context.save();
    context.resetTransform();
    for (const [row, [y1, y2]] of spans(at.y, at.height, at.pixels[1], side).entries()) {
      for (const [column, [x1, x2]] of columns.entries()) {
        const [x, right] = [Math.round(left + x1 * zoom), Math.round(left + x2 * zoom)];
        const [y, bottom] = [Math.round(top + y1 * zoom), Math.round(top + y2 * zoom)];
        if (right < 0 || bottom < 0 || x > context.canvas.width || y > context.canvas.height)
          continue;
        const covered = (from: number, to: number) => [
          Math.max(0, Math.floor(from)),
          Math.ceil(to),
        ];
        const signs = rows.slice(...covered(y1, y2)).map((each) => each.slice(...covered(x1, x2)));
        const explored = signs.join('').replace(/\S/g, '.');
        const image = explored.includes('.') && this.#tile(level, column, row, explored);
        if (image) context.drawImage(image, x, y, right - x, bottom - y);
      }
    }
    context.restore();
  }

  #tile(level: number, column: number, row: number, explored: string): ImageBitmap | undefined {
    const key = `${level} ${column} ${row}`;
    const tile = this.#tiles.get(key) ?? { explored: '' };
    this.#tiles.delete(key);
    this.#tiles.set(key, tile);
    const [stalest = key] = this.#tiles.keys();
    if (this.#tiles.size > CACHED_TILES) this.#tiles.delete(stalest);
    if (tile.explored !== explored) {
      tile.explored = explored;
      this.source(level, column, row)
        .then(createImageBitmap)
        .then((image) => tile.explored === explored && ((tile.image = image), this.onload()))
        // The ground stays bare there, until it is next drawn after a pause.
        .catch(() => setTimeout(() => (tile.explored = ''), RETRY_MS));
    }
    return tile.image;
  }
}

/** Where each tile along one axis starts and ends, in squares. */
function spans(start: number, squares: number, pixels: number, side: number): [number, number][] {
  const at = (pixel: number) => start + (Math.min(pixel, pixels) * squares) / pixels;
  return Array.from({ length: Math.ceil(pixels / side) }, (_, n) => [
    at(n * side),
    at((n + 1) * side),
  ]);
}
