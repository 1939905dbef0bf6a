import assert from "node:assert/strict";
import { test } from "node:test";
import { dragLine, lanesAround } from "../src/map/lanes";

const cards = ["Ann", "Bo", "Wolf", "Cub", "Owl"].map((name, i) => ({ id: i + 1, name }));
const [ann, bo, wolf] = cards;
const bands = [
  { label: "Near", metres: 4 },
  { label: "Far", metres: 16 },
];
const scene = { cards, turn: ann.id, spacing: { bands, metres: [[], [2], [12, 12], [12, 12, 2], [90, 90, 80, 80]] } };

test("lanes group those who stand together, and the last holds everyone beyond it", () => {
  const names = lanesAround(scene, ann).map(({ groups }) =>
    groups.map((group) => group.map(({ name }) => name).join("+")),
  );
  assert.deepEqual(names, [["Bo"], ["Wolf+Cub", "Owl"]]);
});

test("the GM sets a range outright, except for whoever has the turn", () => {
  const gm = { gm: true, scene };
  assert.equal(dragLine(gm, ann, wolf, { metres: 4 }), 'range "Wolf" "Ann" 4');
  assert.equal(dragLine(gm, ann, wolf, { on: bo }), 'range "Wolf" "Bo" 2');
  assert.equal(dragLine(gm, ann, ann, { on: wolf }), '"Ann" move toward "Wolf"');
});

test("a player's drag moves their own character, and nobody else", () => {
  const player = { yours: [ann.id], scene };
  assert.equal(dragLine(player, ann, wolf, { metres: 4 }), '"Ann" move toward "Wolf" 8');
  assert.equal(dragLine(player, ann, bo, { metres: 16 }), '"Ann" move away from "Bo" 14');
  assert.equal(dragLine(player, ann, wolf, { on: bo }), undefined);
});
