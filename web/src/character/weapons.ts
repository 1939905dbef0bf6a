import type { Schema } from "../client";
import { isAttack } from "../form/wording";

type Sheet = Schema<"Sheet">;
type Option = Schema<"Option">;

/** An attack that is being lined up: the key of its option, and its target's name once one has been tapped. */
export type Aim = { weapon?: string; target?: string };

/** The attacks that take a target. One at a square needs the map in its own form. */
export function attacksOf(sheet?: Sheet): Option[] {
  return sheet?.options?.filter((option) => isAttack(option) && !option.key.endsWith(":square")) ?? [];
}

/** Finds the sheet's entry for the weapon that an option uses, also where it is a variant such as autofire. */
export function entryFor(sheet: Sheet | undefined, { key }: Option): Schema<"Entry"> | undefined {
  const entries = sheet?.sections?.flatMap((section) => section.entries ?? []) ?? [];
  return entries.find(({ option }) => option && `${key}:`.startsWith(`${option}:`));
}

/** Returns the attack with a key or, failing that, the likeliest: one that is allowed, and best of all in hand. */
export function attackWith(sheet: Sheet | undefined, key?: string): Option | undefined {
  const attacks = attacksOf(sheet);
  const allowed = attacks.filter(({ refused }) => !refused);
  const inHand = allowed.find((option) => entryFor(sheet, option)?.id === "in_hand");
  return attacks.find((option) => option.key === key) ?? inHand ?? allowed[0] ?? attacks[0];
}

export const canAttack = (sheet?: Sheet) => attacksOf(sheet).some(({ refused }) => !refused);
