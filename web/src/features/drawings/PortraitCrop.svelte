<!-- @component Frames a picture for a token, by dragging, pinching or the keyboard. -->
<script lang="ts">
  import { Button, Dialog, toasts } from '../../ui';
  import { CLOSEST, fitted, sideOf, type Crop } from './crop';

  interface Props {
    name: string;
    picture: ImageBitmap;
    onsave: (square: File) => Promise<unknown>;
    onclose: () => void;
  }

  let { name, picture, onsave, onclose }: Props = $props();

  const PIXELS = 512;
  const KEY_STEP = 16;
  const ARROWS: Partial<Record<string, [number, number]>> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  let canvas: HTMLCanvasElement;
  let saving = $state(false);
  // Faces tend to be near the top.
  let crop = $derived(fitted({ x: picture.width / 2, y: picture.height * 0.4, zoom: 1 }, picture));
  const fingers: Record<number, PointerEvent> = {};

  const change = (to: Partial<Crop>) => (crop = fitted({ ...crop, ...to }, picture));

  /** Moves the picture by so many pixels of the screen. */
  function slide(right: number, down: number) {
    const scale = sideOf(crop, picture) / canvas.clientWidth;
    change({ x: crop.x - right * scale, y: crop.y - down * scale });
  }

  function press(event: PointerEvent) {
    canvas.setPointerCapture(event.pointerId);
    fingers[event.pointerId] = event;
  }

  function drag(event: PointerEvent) {
    const before = fingers[event.pointerId];
    if (!before) return;
    const other = Object.values(fingers).find((each) => each !== before);
    fingers[event.pointerId] = event;
    if (!other) return slide(event.x - before.x, event.y - before.y);
    const gap = ({ x, y }: PointerEvent) => Math.hypot(x - other.x, y - other.y) || 1;
    change({ zoom: (crop.zoom * gap(event)) / gap(before) });
  }

  function nudge(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    slide(arrow[0] * KEY_STEP, arrow[1] * KEY_STEP);
  }

  function paint(on: HTMLCanvasElement) {
    const context = on.getContext('2d') as CanvasRenderingContext2D;
    const side = sideOf(crop, picture);
    const [left, top] = [crop.x - side / 2, crop.y - side / 2];
    context.imageSmoothingQuality = 'high';
    context.clearRect(0, 0, PIXELS, PIXELS);
    context.drawImage(picture, left, top, side, side, 0, 0, PIXELS, PIXELS);
  }

  function save() {
    saving = true;
    canvas.toBlob((square) =>
      onsave(new File([square as Blob], 'portrait.png'))
        .then(onclose, toasts.showError)
        .finally(() => (saving = false)),
    );
  }
</script>

<Dialog title="A portrait for {name}" description="Drag the picture into place." {onclose}>
  <div class="stack">
    <div class="frame">
      <canvas
        bind:this={canvas}
        width={PIXELS}
        height={PIXELS}
        tabindex="0"
        aria-label="The picture. The arrow keys move it."
        onpointerdown={press}
        onpointermove={drag}
        onlostpointercapture={({ pointerId }) => delete fingers[pointerId]}
        onwheel={(event) => {
          event.preventDefault();
          change({ zoom: crop.zoom * 2 ** (-event.deltaY / 500) });
        }}
        onkeydown={nudge}
        {@attach paint}
      ></canvas>
    </div>
    <label class="row small">
      Zoom
      <input
        class="grow"
        type="range"
        min="1"
        max={CLOSEST}
        step="0.05"
        bind:value={() => crop.zoom, (zoom) => change({ zoom })}
      />
    </label>
  </div>
  {#snippet footer()}
    <Button variant="quiet" onclick={onclose}>Cancel</Button>
    <Button variant="primary" disabled={saving} onclick={save}>Use this portrait</Button>
  {/snippet}
</Dialog>

<style>
  .frame {
    position: relative;
    align-self: center;
    width: min(300px, 100%, 45dvh);
    margin-inline: auto;
    overflow: hidden;
    border-radius: var(--radius);
  }
  .frame::after {
    position: absolute;
    inset: 0;
    border: 2px solid var(--accent);
    border-radius: 50%;
    box-shadow: 0 0 0 100px var(--scrim);
    content: '';
    pointer-events: none;
  }
  .frame:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  canvas {
    display: block;
    width: 100%;
    cursor: grab;
    touch-action: none;
  }
  input {
    min-height: var(--target);
    accent-color: var(--accent);
  }
</style>
