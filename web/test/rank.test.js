import assert from "node:assert/strict";
import { test } from "node:test";
import { answersFor } from "../src/help/answers";
import { actionsAbout, actionsOf } from "../src/search/actions";
import { named, rank, wordsOf } from "../src/search/rank";

const choices = (...labels) => labels.map((label) => ({ label, words: `"${label}"` }));
const option = (id, label, more = {}) => ({ id, key: `${id}:${label}`, label, group: "Actions", ...more });
const actions = (name, ...options) => actionsOf(options, { character: 1 }, { card: { name } });
const titles = (text, things) => rank(wordsOf(text), things).map(({ title, name }) => title ?? name);

const check = option("check", "Skill check", { fields: [{ choices: choices("Athletics", "Heavy Weapons") }] });
const stabilize = option("stabilize", "Stabilize", { fields: [{ choices: choices("Patch", "Marrow") }] });

test("a whole name beats its start, which beats its inside, which beats a keyword", () => {
  const things = [
    { name: "Jump", keywords: "load" },
    { name: "Reload" },
    { name: "Loaded dice" },
    { name: "Load" },
    { name: "Run" },
  ];
  assert.deepEqual(titles("load", things), ["Load", "Loaded dice", "Reload", "Jump"]);
});

test("every word must match, in any order, case, accent or number", () => {
  const things = [{ name: "Zoë's Heavy Pistol" }, { name: "Heavy Melee" }];
  assert.deepEqual(titles("PISTOLS zoe", things), ["Zoë's Heavy Pistol"]);
  assert.deepEqual(titles("heavy rifle", things), []);
  assert.deepEqual(titles("?!", things), []);
});

test("a choice is found by its own name, and not by its action's alone", () => {
  const marrow = actions("Marrow", check);
  assert.deepEqual(titles("skill", marrow), ["Skill check"]);
  const [found] = rank(wordsOf("check athl"), marrow);
  assert.equal(found.chosen.preset, '"Athletics"');
});

test("a skill's name first finds the action that the sheet has for it", () => {
  const help = option("help", "Help", { fields: check.fields });
  const sections = [{ entries: [{ label: "Athletics", option: check.key, preset: '"Athletics"' }] }];
  const listed = actionsOf([help, check], { character: 1 }, { card: { name: "Josie" }, sections });
  assert.deepEqual(titles("athletics", listed), ["Skill check: Athletics", "Help: Athletics"]);
});

test("what is allowed comes before its refused equal", () => {
  const marrow = actions(
    "Marrow",
    option("attack", "Heavy Melee", { refused: "too far" }),
    option("attack", "Heavy Pistol"),
  );
  assert.deepEqual(titles("heavy", marrow), ["Heavy Pistol", "Heavy Melee"]);
});

test("a name that comes first is who acts, and one that comes later is the target", () => {
  const both = [...actions("Marrow", stabilize), ...actions("Patch", stabilize)];
  const first = (text) => rank(wordsOf(text), both).map(({ owner, title }) => `${owner} ${title}`)[0];
  assert.equal(first("patch stabilize"), "Patch Stabilize");
  assert.equal(first("stabilize patch"), "Marrow Stabilize: Patch");
  assert.equal(first("patch stabilize marrow"), "Patch Stabilize: Marrow");
});

test("a character is named by enough of its name, and a number tells copies apart", () => {
  const cast = [{ name: "Gutter 1" }, { name: "Gutter 2" }, { name: "Gate Warden" }];
  const who = (text) => named(wordsOf(text), cast)?.name;
  assert.equal(who("gutter 2 move"), "Gutter 2");
  assert.equal(who("ward attack"), "Gate Warden");
  assert.equal(who("ga"), undefined);
  assert.equal(who("2"), undefined);
});

test("a choice that two fields offer is listed once, and a rare field's are not listed", () => {
  const fields = [
    { choices: choices("Stealth") },
    { choices: choices("Stealth", "Perception") },
    { rare: true, choices: choices("Head") },
  ];
  const listed = actions("Marrow", option("opposed", "Oppose", { fields })).map(({ title }) => title);
  assert.deepEqual(listed, ["Oppose", "Oppose: Stealth", "Oppose: Perception"]);
});

test("an item offers to be used, then bought, and then the rest", () => {
  const having = (...labels) => ({ fields: [{ choices: choices(...labels) }] });
  const marrow = actions(
    "Marrow",
    option("give", "Give", having("Kevlar")),
    option("buy", "Buy", having("Kevlar (body) · 50 eb", "Kevlar Plus · 90 eb")),
    option("use", "Kevlar"),
  );
  const offered = actionsAbout("Kevlar", marrow).map(({ title }) => title);
  assert.deepEqual(offered, ["Kevlar", "Buy: Kevlar (body)", "Give: Kevlar"]);
});

test("a question finds its answer, for its own seat and game", () => {
  const answer = (text, gm, system) => titles(text, answersFor({ gm, system }))[0];
  assert.equal(answer("How do I add monsters?", true, "red"), "add foes?");
  assert.equal(answer("how do I add monsters", false, "red"), undefined);
  assert.equal(answer("skill check", true, "red"), "call for a roll?");
  assert.equal(answer("chase", true, "red"), "run a chase?");
  assert.equal(answer("chase", true, "cypher"), undefined);
});
