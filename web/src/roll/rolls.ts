import type { Schema } from "../client";

type Line = Schema<"Line">;
type Result = Schema<"Result">;
type Roll = Schema<"Roll">;

/** A roll as people see it: the line that it decided, its dice, and the lines that came of it. */
export type Rolled = { line: Line; result: Result; roll?: Roll; after: Line[] };

const damageKinds = ["damage", "armor_holds", "shield_hit", "harm", "unharmed"];

/** Finds the rolls in an action's lines. Dice for damage or an injury belong to the roll before them. */
export function rollsIn(lines: Line[]): Rolled[] {
  const all: Rolled[] = [];
  let open: Rolled | undefined;
  for (const line of lines) {
    const { result } = line;
    const roll = result?.rolls?.[0];
    const standsAlone = roll && (!open || roll.d !== 6);
    if (line.tone === "turn") {
      open = undefined;
    } else if (result && (result.outcome || standsAlone)) {
      open = { line, result, roll, after: [] };
      all.push(open);
    } else {
      open?.after.push(line);
    }
  }
  return all;
}

/** The faces of a roll that count. */
export const keptFaces = ({ faces, dropped }: Roll) => faces?.filter((_, i) => !dropped?.includes(i)) ?? [];

const totalOf = (roll: Roll) => roll.sum?.total ?? keptFaces(roll).reduce((sum, face) => sum + face, 0);

/** Returns the damage that a roll led to, before armor, with its dice if it had any. */
export function damageOf({ after }: Rolled): { amount: number; roll?: Roll } | undefined {
  for (const { result } of after) {
    if (!result || !damageKinds.includes(result.kind)) continue;
    const roll = result.rolls?.[0];
    if (result.damage) return { amount: result.damage.total };
    if (roll) return { amount: totalOf(roll), roll };
  }
  return undefined;
}

/** The outcome in two or three words, to be read from across a room. */
export function headline(rolled: Rolled): string {
  const { result, roll } = rolled;
  if (result.kind === "attack") {
    const damage = damageOf(rolled);
    if (result.outcome === "failure") return "Miss";
    return damage ? `Hit for ${damage.amount}` : "Hit";
  }
  if (result.outcome) return result.outcome === "success" ? "Success" : "Failure";
  if (result.amount !== undefined) return String(result.amount);
  return roll && (roll.d === 6 || roll.sum) ? String(totalOf(roll)) : "";
}

/** What the die was measured against, as far as the viewer may know. A d20 meets its number alone. */
export function working({ result, roll }: Rolled): string {
  if (!roll || result.kind === "free_roll") return "";
  if (roll.d === 20) return roll.vs ? `needed ${roll.vs.n}` : "";
  const against = roll.vs?.n ?? result.rolls?.[1]?.sum?.total;
  if (against === undefined) return roll.sum && result.outcome ? `total ${roll.sum.total}` : "";
  return roll.sum ? `${roll.sum.total} against ${against}` : `against ${against}`;
}

/** Picks two rolls at most, for where there is little room: the latest that did harm, and then the last. */
export function mostTelling(rolls: Rolled[]): Rolled[] {
  const eventful = rolls.filter(({ after }) => after.some(({ tone }) => tone === "harm"));
  const last = rolls.slice(-1);
  return [...new Set([...eventful.slice(-2), ...last])].slice(0, 2);
}
