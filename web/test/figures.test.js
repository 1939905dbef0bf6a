import assert from "node:assert/strict";
import { test } from "node:test";
import { lengthsOf } from "../src/sim/figures";

test("the rare long fights are counted in the last bar", () => {
  assert.deepEqual(lengthsOf([0, 0.75, 0.25 - 1 / 1024, 0, 0, 1 / 1024]), [
    { rounds: 1, share: 0, orMore: false },
    { rounds: 2, share: 0.75, orMore: false },
    { rounds: 3, share: 0.25, orMore: true },
  ]);
});
