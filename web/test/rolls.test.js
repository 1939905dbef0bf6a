import assert from "node:assert/strict";
import { test } from "node:test";
import { headline, mostTelling, rollsIn, working } from "../src/roll/rolls";

const line = (result, tone = "plain") => ({ text: "", tone, result });
const check = (outcome, total) =>
  line({ kind: "attack", outcome, rolls: [{ d: 10, faces: [6], sum: { total }, vs: { n: 15 } }] });
const damage = line({ kind: "damage", rolls: [{ d: 6, faces: [6, 6, 5] }] }, "harm");
const injury = line({ kind: "injury", rolls: [{ d: 6, faces: [4, 4] }] });

test("the dice for damage and an injury belong to the attack", () => {
  const rolls = rollsIn([check("success", 21), damage, injury]);
  assert.deepEqual(rolls.map(headline), ["Hit for 17"]);
  assert.deepEqual(rolls.map(working), ["21 against 15"]);
  assert.deepEqual(rolls[0].after, [damage, injury]);
});

test("what happens as the next turn starts is no part of the last attack", () => {
  const burning = line({ kind: "damage", damage: { total: 2 } });
  const rolls = rollsIn([check("success", 21), line(undefined, "turn"), burning, check("failure", 9)]);
  assert.deepEqual(rolls.map(headline), ["Hit", "Miss"]);
});

test("a secret target leaves only the die", () => {
  const task = (vs) =>
    rollsIn([line({ kind: "task", outcome: "success", rolls: [{ d: 20, faces: [14], sum: { total: 1 }, vs }] })]);
  assert.deepEqual(task({ n: 9 }).map(working), ["needed 9"]);
  assert.deepEqual(task(undefined).map(working), [""]);
});

test("dropped dice do not count", () => {
  const rolls = rollsIn([line({ kind: "recover", rolls: [{ d: 6, faces: [1, 5], dropped: [0] }] })]);
  assert.deepEqual(rolls.map(headline), ["5"]);
});

test("a hit is not lost among later misses", () => {
  const rolls = rollsIn([check("success", 21), damage, check("failure", 3), check("failure", 4)]);
  assert.deepEqual(mostTelling(rolls).map(headline), ["Hit for 17", "Miss"]);
});
