import assert from "node:assert/strict";
import { test } from "node:test";
import { submitLabel } from "../src/form/wording";
import { percent } from "../src/odds/percent";

const choice = (label) => ({ kind: "choice", choices: [{ label, words: "x" }] });

test("a button says what it will do", () => {
  const attack = { id: "attack", label: "Rifle", fields: [choice("Razor")] };
  assert.equal(submitLabel(attack, ["x"], true), "Fire at Razor");
  const task = {
    id: "task",
    label: "Task",
    fields: [
      { ...choice("Might"), id: "pool" },
      { ...choice("Climbing"), id: "skill", optional: true },
    ],
  };
  assert.equal(submitLabel(task, ["x", "x"]), "Task: Climbing");
  assert.equal(submitLabel(task, ["x", ""]), "Task");
  assert.equal(submitLabel(attack, ["x"], false), "Attack Razor");
  assert.equal(
    submitLabel({ id: "check", label: "Skill check", fields: [choice("Stealth")] }, ["x"]),
    "Skill check: Stealth",
  );
  assert.equal(
    submitLabel({ id: "volley", label: "Foes attack", fields: [choice("A"), choice("B")] }, ["x", "x"]),
    "Foes attack",
  );
});

test("only what is certain is 0% or 100%", () => {
  assert.deepEqual([-1e-16, 0.001, 0.814, 0.999, 1].map(percent), ["0%", "<1%", "81%", ">99%", "100%"]);
});
