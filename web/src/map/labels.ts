import type { Point } from "./camera";

type Box = Point & { width: number; height: number };

/** A token's square, and the width of its name. All lengths are in squares. */
export type Named = Point & { width: number };

const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/**
 * Returns the middle of each token's label: under it, or else over or beside it. A label that would cover a token or
 * an earlier label in all of those places is left out, so the most important come first.
 */
export function placeLabels(tokens: Named[], height: number): (Point | undefined)[] {
  const taken: Box[] = tokens.map(({ x, y }) => ({ x, y, width: 1, height: 1 }));
  return tokens.map(({ x, y, width }) => {
    const centred = x + (1 - width) / 2;
    const level = y + (1 - height) / 2;
    const corners = [
      { x: centred, y: y + 1 },
      { x: centred, y: y - height - 0.001 },
      { x: x + 1, y: level },
      { x: x - width - 0.001, y: level },
    ];
    const free = corners
      .map((corner) => ({ ...corner, width, height }))
      .find((box) => !taken.some((other) => overlap(box, other)));
    if (!free) return undefined;
    taken.push(free);
    return { x: free.x + width / 2, y: free.y + height / 2 };
  });
}
