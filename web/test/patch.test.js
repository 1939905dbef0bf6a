import assert from "node:assert/strict";
import { test } from "node:test";
import { patched } from "../src/table/patch";

const first = () =>
  patched(undefined, {
    seq: 1,
    undo: { text: "x" },
    scene: { cards: [{ name: "Vex" }, { name: "Guard" }] },
    log: { first: 1, entries: [{ seq: 1 }, { seq: 2 }] },
  });

test("a change leaves the old view alone, and shares the rest", () => {
  const before = first();
  const after = patched(before, { changes: [{ path: "/scene/cards/1/state", value: "Down" }] });
  assert.deepEqual(after.scene.cards[1], { name: "Guard", state: "Down" });
  assert.equal(before.scene.cards[1].state, undefined);
  assert.equal(after.scene.cards[0], before.scene.cards[0]);
});

test("each splice counts in the list as the last one left it", () => {
  const changes = [
    { path: "/scene/cards", value: [], splice: [0, 1] },
    { path: "/scene/cards", value: [{ name: "Ada" }], splice: [1, 1] },
  ];
  assert.deepEqual(patched(first(), { changes }).scene.cards, [{ name: "Guard" }, { name: "Ada" }]);
});

test("null takes a member away", () => {
  assert.equal("undo" in patched(first(), { changes: [{ path: "/undo", value: null }] }), false);
});

test("the log replaces changed entries and drops those before its page", () => {
  const { log } = patched(first(), {
    log: { first: 2, more: true, entries: [{ seq: 2, retracted: true }, { seq: 3 }] },
  });
  assert.deepEqual(log, { more: true, entries: [{ seq: 2, retracted: true }, { seq: 3 }] });
});
