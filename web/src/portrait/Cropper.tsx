import { ZoomIn, ZoomOut } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Crop, dragged, mostZoom, paint, zoomed } from "./crop";

/** How much of the canvas's side is inside the frame. The rest shows what is being left out. */
const frameShare = 0.8;

const keyStep = 0.05;
const arrows: Record<string, [number, number]> = {
  ArrowLeft: [-keyStep, 0],
  ArrowRight: [keyStep, 0],
  ArrowUp: [0, -keyStep],
  ArrowDown: [0, keyStep],
};
const zoomKeys: Record<string, number> = { "+": 1.1, "=": 1.1, "-": 1 / 1.1 };

type Point = { x: number; y: number };
const distance = (a: Point, b: Point) => Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));

type Props = { picture: ImageBitmap; crop: Crop; foe?: boolean; onChange: (change: (crop: Crop) => Crop) => void };

/** A picture that is dragged and zoomed behind a frame of the token's shape. */
export function Cropper({ picture, crop, foe, onChange }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pointers = useRef(new Map<number, Point>()).current;
  useLayoutEffect(() => {
    if (canvas.current) paint(canvas.current, picture, crop, frameShare);
  }, [picture, crop]);
  useLayoutEffect(() => canvas.current?.focus(), [picture]);
  const drag = (right: number, down: number) => onChange((now) => dragged(picture, now, right, down));
  const zoomBy = (factor: number) => onChange((now) => zoomed(picture, now, now.zoom * factor));

  function press({ pointerId, clientX, clientY }: PointerEvent) {
    canvas.current?.setPointerCapture(pointerId);
    pointers.set(pointerId, { x: clientX, y: clientY });
  }
  function move({ pointerId, clientX, clientY }: PointerEvent) {
    const from = pointers.get(pointerId);
    if (!from || !canvas.current) return;
    const to = { x: clientX, y: clientY };
    const other = [...pointers.values()].find((point) => point !== from);
    pointers.set(pointerId, to);
    const pixels = canvas.current.clientWidth * frameShare * pointers.size; // two fingers each do half of a drag
    drag((to.x - from.x) / pixels, (to.y - from.y) / pixels);
    if (other) zoomBy(distance(to, other) / distance(from, other));
  }
  function onKey(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = arrows[event.key];
    const factor = zoomKeys[event.key];
    if (arrow) drag(...arrow);
    if (factor) zoomBy(factor);
    if (arrow || factor) event.preventDefault();
  }
  function onWheel(event: WheelEvent) {
    event.preventDefault();
    zoomBy(event.deltaY < 0 ? 1.06 : 1 / 1.06);
  }

  return (
    <>
      <div class="cropper" data-foe={foe} style={{ "--share": frameShare }}>
        <canvas
          ref={canvas}
          width={720}
          height={720}
          tabIndex={0}
          aria-label="The picture. The arrow keys move it, and plus and minus zoom."
          onPointerDown={press}
          onPointerMove={move}
          onLostPointerCapture={({ pointerId }) => pointers.delete(pointerId)}
          onKeyDown={onKey}
          onWheel={onWheel}
        />
      </div>
      <div class="crop-zoom">
        <ZoomOut />
        <input
          type="range"
          aria-label="Zoom"
          min={1}
          max={mostZoom}
          step={0.05}
          value={crop.zoom}
          onInput={({ currentTarget: { valueAsNumber } }) => onChange((now) => zoomed(picture, now, valueAsNumber))}
        />
        <ZoomIn />
      </div>
    </>
  );
}
