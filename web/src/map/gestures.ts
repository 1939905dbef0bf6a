import { useRef, useState } from "preact/hooks";
import type { Camera, Point } from "./camera";

type Event = PointerEvent & { currentTarget: SVGSVGElement };

/** What a finger is doing. A square is "X,Y", and `at` is the point of the map that it has come to. */
type Stroke = { kind: "pan" | "drag" | "paint"; squares: string[]; at: Point };

type Handlers = {
  /** Says what a stroke that starts on a square would be. */
  kindAt: (square: string) => Stroke["kind"];
  onTap: (square: string) => void;
  onStroke: (stroke: Stroke) => void;
};

function onMap(svg: SVGSVGElement, { x, y }: Point): Point {
  return new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()?.inverse());
}

const squareOf = ({ x, y }: Point) => `${Math.floor(x)},${Math.floor(y)}`;
const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** A finger that moves no more than this many pixels is tapping. */
export const tremor = 6;

/** Turns pointers into taps, drags, strokes of paint, pans and pinches. */
export function useGestures(camera: Camera, { kindAt, onTap, onStroke }: Handlers) {
  const fingers = useRef(new Map<number, Point>()).current;
  const gesture = useRef<Stroke & { start: Point; moved: boolean }>(undefined);
  const [stroke, setStroke] = useState<Stroke>();

  function down(event: Event) {
    const at = { x: event.clientX, y: event.clientY };
    const point = onMap(event.currentTarget, at);
    const square = squareOf(point);
    fingers.set(event.pointerId, at);
    event.currentTarget.setPointerCapture(event.pointerId);
    // A second finger makes it a pinch, and whatever the first had begun is dropped.
    const alone = fingers.size === 1;
    gesture.current = { kind: alone ? kindAt(square) : "pan", squares: [square], at: point, start: at, moved: !alone };
    setStroke(undefined);
  }

  function move(event: Event) {
    const before = fingers.get(event.pointerId);
    const now = gesture.current;
    if (!before || !now) return;
    const at = { x: event.clientX, y: event.clientY };
    now.moved ||= apart(at, now.start) > tremor;
    if (!now.moved) return;
    fingers.set(event.pointerId, at);
    const from = onMap(event.currentTarget, before);
    const to = onMap(event.currentTarget, at);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      camera.scale(apart(at, other) / Math.max(1, apart(before, other)), onMap(event.currentTarget, other));
    } else if (now.kind === "pan") {
      camera.pan({ x: from.x - to.x, y: from.y - to.y });
    } else {
      // A quick hand skips squares.
      const steps = Math.ceil(2 * apart(from, to)) + 1;
      for (let i = 1; i <= steps; i++) {
        const square = squareOf({
          x: from.x + ((to.x - from.x) * i) / steps,
          y: from.y + ((to.y - from.y) * i) / steps,
        });
        if (square !== now.squares.at(-1)) now.squares.push(square);
      }
      setStroke({ ...now, at: to });
    }
  }

  function up(event: Event) {
    const ended = gesture.current;
    if (!fingers.delete(event.pointerId) || fingers.size > 0 || !ended) return;
    setStroke(undefined);
    if (event.type === "pointercancel") return;
    if (ended.kind === "paint" || (ended.moved && ended.kind === "drag")) onStroke(ended);
    else if (!ended.moved) onTap(ended.squares[0] ?? "");
  }

  function wheel(event: WheelEvent & { currentTarget: SVGSVGElement }) {
    event.preventDefault();
    camera.scale(Math.exp(-event.deltaY / 400), onMap(event.currentTarget, { x: event.clientX, y: event.clientY }));
  }

  return {
    stroke,
    listeners: { onPointerDown: down, onPointerMove: move, onPointerUp: up, onPointerCancel: up, onWheel: wheel },
  };
}
