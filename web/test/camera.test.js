import assert from "node:assert/strict";
import { test } from "node:test";
import { useCamera } from "../src/map/camera";
import { mount } from "./hook";

/** Returns what is shown of a map of 40 by 20 squares after some changes, all made between two renders. */
function shownAfter(change, screen = { width: 800, height: 400 }) {
  const camera = mount(() => useCamera({ width: 40, height: 20 }, screen));
  camera.act(change);
  return camera.current.viewBox;
}

test("zooming keeps the middle in place, or else the point that it is given", () => {
  assert.equal(
    shownAfter(({ scale }) => scale(2)),
    "10 5 20 10",
  );
  assert.equal(
    shownAfter(({ scale }) => scale(2, { x: 8, y: 20 })),
    "4 10 20 10",
  );
});

test("zooming stops at the whole map, and at five squares", () => {
  assert.equal(
    shownAfter(({ scale }) => scale(0.1)),
    "0 0 40 20",
  );
  assert.equal(
    shownAfter(({ scale }) => scale(100, { x: 0, y: 0 })),
    "0 0 5 2.5",
  );
});

test("pans add up, and stop at the edge of the map", () => {
  const shown = shownAfter(({ scale, pan }) => {
    scale(2);
    pan({ x: -3, y: 100 });
    pan({ x: -3, y: -1 });
  });
  assert.equal(shown, "4 9 20 10");
});

test("a screen of another shape shows the whole map in its middle", () => {
  assert.equal(
    shownAfter(() => {}, { width: 400, height: 400 }),
    "0 -10 40 40",
  );
});

test("following comes as close as it is asked to, unless that would leave someone out", () => {
  const pair = (apart) => [
    { x: 20 - apart / 2, y: 10 },
    { x: 20 + apart / 2, y: 10 },
  ];
  assert.equal(
    shownAfter(({ show }) => show(pair(2), 80)),
    "15 7.5 10 5",
  );
  assert.equal(
    shownAfter(({ show }) => show(pair(16), 80)),
    "10 5 20 10",
  );
});
