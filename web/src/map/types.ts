import type { Snippet } from 'svelte';
import type { DownState, Tone } from '../ui';
import type { Cue } from './effects/cues';
import type { Body, Point } from './grid';
import type { Palette } from './palette';
import type { Room } from './room';

/** A token's outline, which tells the sides apart without their colours. */
export type Outline = 'round' | 'spiked' | 'square' | 'hexagon';

export interface MapToken extends Body {
  id: string;
  name: string;
  tone: Tone;
  outline: Outline;
  /** The address of a picture for its face. */
  portrait?: string;
  /** The name of the drawing that it has in place of a portrait. */
  drawing?: string;
  /** A number or initials, to tell it from those with the same face. */
  label?: string;
  /** Its statuses, each with the rounds that are left. */
  badges?: { drawing: string; rounds?: number | null }[];
  /** From 0 to 1. */
  health: number;

  /** Read out after its name: its side, its health. */
  description: string;
  /** It is this creature's turn. */
  active?: boolean;
  down?: DownState;
  hidden?: boolean;
  draggable?: boolean;
  flies?: boolean;
  asleep?: boolean;
  /** How many squares it lights around it. */
  light?: number;
}

/** A lock, a trap, a light, a pin, a chest or stairs. */
export interface MapFeature {
  kind: 'door' | 'trap' | 'light' | 'pin' | 'chest' | 'stairs';
  at: string;
  /** For a door between two squares, the other of them. */
  beside?: string | null;
  name?: string | null;
  /** A pin's number, or a light's radius. */
  number?: number | null;
  locked?: boolean;
  /** A trap is harmless, or a chest has been opened. */
  spent?: boolean;
  pile?: boolean;
  /** The players do not know of it. */
  concealed?: boolean;
}

/** What a drawing is given. One unit of the context is one square. */
export interface PaintContext {
  context: CanvasRenderingContext2D;
  palette: Palette;
  /** How many pixels wide a square is on the screen. */
  zoom: number;
  /** Where tags may go. An overlay has it. */
  room?: Room;
}

/** Something drawn on the map. It is painted at every frame, so build its paths beforehand. */
export interface Overlay {
  /** Whether it lies under the tokens or over them. */
  level: 'under' | 'over';
  paint(painting: PaintContext): void;
  /** A few words on a square, for the pointer, the keyboard's cursor and a dragged token. */
  describe?(square: string): string | undefined;
}

/** A drag with a tool, square by square. */
export interface Stroke {
  reach(square: string): void;
  finish(): void;
  cancel(): void;
}

/** A drag in progress. Its points are in squares. */
export interface Drag {
  move(to: Point): void;
  drop(at: Point): void;
  cancel(): void;
}

/** Begins a freehand line. `zoom` is the pixels to a square. */
export type Pen = (start: Point, zoom: number) => Drag;

/** A tool that works on exact points, which may lie off the board. `zoom` is as for a pen. */
export interface PointTool {
  tap(at: Point, zoom: number): void;
  /** A drag that it does not take pans the map. */
  grab(at: Point, zoom: number): Drag | undefined;
  /** With this, it shows where the pointer is, in place of the map's own cursor. */
  hover?(at: Point | null, zoom: number): void;
}

export type Barrier = ['wall' | 'window' | 'door' | 'open-door', number, number, number, number];

/** A picture, and where it lies under the grid, in squares. */
export interface Backdrop {
  id: string;
  x: number;
  y: number;
  width: number;
  height: number;
  pixels: [number, number];
}

export type TileSource = (level: number, column: number, row: number) => Promise<Blob>;

export interface MapBoard {
  /** In the signs of a text map, with a space for what is unexplored. */
  rows: string[];
  barriers?: Barrier[];
  backdrop?: Backdrop | null;
  /** For each square: 0 unexplored, 1 remembered, 2 in sight. */
  fog?: string[] | null;
  lighting?: 'lit' | 'dark';
  /** For one who sees through the dark: 1 for each square that a light reaches, and else 0. */
  lit?: string[] | null;
  features?: MapFeature[];
}

export type Theme = 'stone' | 'cave' | 'forest' | 'town' | 'ship' | 'marsh';

/** Controls to show beside a token. */
export interface MapCallout {
  token: string;
  /** It is told the side that faces away from the token, where a menu can open. */
  content: Snippet<[away: 'top' | 'bottom']>;
}

/** What the map keeps in sight. */
export interface Focus {
  /** The most important first. */
  bodies: Body[];
  /** A pan or a zoom by hand is left alone until this changes. */
  occasion: string;
  /** While an action is aimed. The map draws back for them, unless a pan by hand shows one. */
  targets: Body[];
}

export interface MapProps {
  board: MapBoard;
  theme?: Theme;
  tiles?: TileSource;
  /** Shows what the fog hides, dimmed. */
  seesThroughFog?: boolean;
  /** Shows the walls and the grid plainly, even over a picture. */
  editing?: boolean;
  /** Has no controls, and always shows the whole board. */
  still?: boolean;
  tokens: MapToken[];
  selected?: string | null;
  focus?: Focus;
  overlays?: Overlay[];
  callout?: MapCallout;
  /** What is happening to the tokens. */
  cues?: Cue[];
  /** A square was tapped, or chosen with the keyboard. */
  ontap?: (square: string, token: MapToken | undefined) => void;
  /** Takes every drag, in place of the tokens and the panning. Two fingers still move the map. */
  tool?: (start: string) => Stroke;
  /** Takes a drag that is begun with Shift held. */
  shiftTool?: (start: string) => Stroke;
  /** The tokens that go along when one of them is dragged. */
  together?: string[];
  /** Like `tool`, but it follows the pointer exactly, and takes the taps too. */
  pen?: Pen;
  /** Takes the taps, and the drags that it wants, ahead of all else. */
  pointTool?: PointTool;
  onlift?: (token: MapToken) => void;
  /** The token waits on the square until this settles, and then goes wherever its `at` says. */
  ondrop?: (token: MapToken, square: string) => Promise<unknown>;
}
