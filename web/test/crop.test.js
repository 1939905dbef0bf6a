import assert from "node:assert/strict";
import { test } from "node:test";
import { dragged, firstCrop, zoomed } from "../src/portrait/crop";

const tall = { width: 300, height: 900 };

test("a tall picture starts near its top, as wide as the frame", () => {
  assert.deepEqual(firstCrop(tall), { x: 150, y: 300, zoom: 1 });
});

test("a drag stops at the picture's edge", () => {
  assert.deepEqual(dragged(tall, firstCrop(tall), 1, 0.25), { x: 150, y: 225, zoom: 1 });
  assert.deepEqual(dragged(tall, firstCrop(tall), 0, -9), { x: 150, y: 750, zoom: 1 });
});

test("zooming out of a corner leaves no gap in the frame", () => {
  const corner = dragged(tall, zoomed(tall, firstCrop(tall), 3), 9, 9);
  assert.deepEqual(corner, { x: 50, y: 50, zoom: 3 });
  assert.deepEqual(zoomed(tall, corner, 0.5), { x: 150, y: 150, zoom: 1 });
});
