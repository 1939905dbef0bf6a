import assert from "node:assert/strict";
import { test } from "node:test";
import { Sight } from "../src/table/sight";

/** Returns a screen on which turn 4 has just passed to 5, and a way to let milliseconds go by. */
function afterATurnPasses(t) {
  let now = 10_000;
  t.mock.method(performance, "now", () => now);
  const sight = new Sight();
  sight.show({ turns: 4, seq: 20, scene: { id: 1 } });
  sight.show({ turns: 5, seq: 21, scene: { id: 1 } });
  return { sight, wait: (time) => (now += time) };
}

function tap(sight) {
  sight.press();
  sight.release();
  return sight.seen();
}

test("a tap just after the turn passes was meant for the turn before", (t) => {
  const { sight, wait } = afterATurnPasses(t);
  wait(599);
  assert.deepEqual(tap(sight), { turn: 4, revision: 21, scene: 1 });
  wait(1);
  assert.deepEqual(tap(sight), { turn: 5, revision: 21, scene: 1 });
});

test("a slow tap goes by when it began", (t) => {
  const { sight, wait } = afterATurnPasses(t);
  sight.press();
  wait(2000);
  sight.release();
  assert.equal(sight.seen().turn, 4);
});

test("whoever passed the turn has noticed that", (t) => {
  const { sight } = afterATurnPasses(t);
  sight.made(21);
  assert.equal(tap(sight).turn, 5);
});

test("a typed command is for the turn on the screen", (t) => {
  assert.equal(afterATurnPasses(t).sight.seen().turn, 5);
});

test("the first view passes no turn", () => {
  const sight = new Sight();
  sight.show({ turns: 7, seq: 30, scene: { id: 1 } });
  assert.equal(tap(sight).turn, 7);
});

test("going to another scene passes no turn", (t) => {
  const { sight } = afterATurnPasses(t);
  sight.show({ turns: 9, seq: 22, scene: { id: 2 } });
  assert.deepEqual(tap(sight), { turn: 9, revision: 22, scene: 2 });
});
