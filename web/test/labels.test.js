import assert from "node:assert/strict";
import { test } from "node:test";
import { placeLabels } from "../src/map/labels";

test("a label goes under its token, or over it if someone stands there", () => {
  const [upper, lower] = placeLabels(
    [
      { x: 3, y: 3, width: 2 },
      { x: 3, y: 4, width: 2 },
    ],
    0.5,
  );
  assert.ok(upper.y < 3);
  assert.deepEqual(lower, { x: 3.5, y: 5.25 });
});

test("in a crowd no label covers another, or a token", () => {
  const height = 0.5;
  const tokens = Array.from({ length: 50 }, (_, i) => ({ x: (i * 7) % 12, y: Math.floor(i / 6), width: 1 + (i % 4) }));
  const labels = placeLabels(tokens, height).flatMap((at, i) =>
    at ? [{ ...at, width: tokens[i].width, height }] : [],
  );
  const boxes = [...labels, ...tokens.map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5, width: 1, height: 1 }))];
  assert.ok(labels.length > 5);
  for (const a of labels) {
    const covers = (b) => 2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;
    assert.deepEqual(boxes.filter(covers), [a]);
  }
});
