import { useRef, useState } from "preact/hooks";

export type Point = { x: number; y: number };
type Frame = Point & { zoom: number };

const clamp = (n: number, low: number, high: number) => Math.min(Math.max(n, low), high);
const fewestSquares = 5;

/** Which part of a map is shown. It never leaves the map. */
export function useCamera(width: number, height: number) {
  const [frame, setFrame] = useState<Frame>({ x: 0, y: 0, zoom: 1 });
  const fit = ({ x, y, zoom }: Frame): Frame => ({
    x: clamp(x, 0, width - width / zoom),
    y: clamp(y, 0, height - height / zoom),
    zoom,
  });
  const { x, y, zoom } = fit(frame);
  // Several pointer events can come between two renders.
  const latest = useRef(frame);
  latest.current = { x, y, zoom };
  function set(next: Frame) {
    latest.current = fit(next);
    setFrame(latest.current);
  }
  return {
    viewBox: `${x} ${y} ${width / zoom} ${height / zoom}`,
    zoom,
    pan(by: Point) {
      set({ ...latest.current, x: latest.current.x + by.x, y: latest.current.y + by.y });
    },
    /** Keeps a point of the map where it is on the screen. */
    scale(factor: number, around: Point = { x: x + width / zoom / 2, y: y + height / zoom / 2 }) {
      const now = latest.current;
      const next = clamp(now.zoom * factor, 1, Math.max(1, Math.max(width, height) / fewestSquares));
      const kept = now.zoom / next;
      set({ x: around.x - (around.x - now.x) * kept, y: around.y - (around.y - now.y) * kept, zoom: next });
    },
  };
}

export type Camera = ReturnType<typeof useCamera>;
