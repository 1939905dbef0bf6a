import { useState } from "preact/hooks";
import type { Schema } from "../client";
import { type Rolled, rollsIn } from "./rolls";

export type LatestRoll = {
  key: string;
  rolls: Rolled[];
  /** Set if a new turn began after them, as it does after initiative or the foes' attacks. */
  turnPassed: boolean;
  dismiss: () => void;
};

/** Returns the rolls of the latest action that concern this seat, unless they were there on arrival or have been dismissed. */
export function useLatestRoll(view: Schema<"View">): LatestRoll | undefined {
  const told = view.log.entries?.findLast(({ lines }) => lines?.some(({ tone, result }) => tone !== "chat" || result));
  const all = told && !told.retracted ? rollsIn(told.lines ?? []) : [];
  const isYours = (who?: Schema<"Ref">) => view.yours?.includes(who?.id ?? 0);
  const rolls = all.filter(({ result }) => view.gm || isYours(result.actor) || isYours(result.target));
  const last = rolls.at(-1);
  // An action grows as its prompts are answered, and is then worth showing again.
  const key = `${told?.seq}/${rolls.length}/${last?.after.length}`;
  const [dismissed, setDismissed] = useState(key);
  if (!last || key === dismissed) return undefined;
  const lines = told?.lines ?? [];
  const turnPassed = lines.slice(lines.indexOf(last.line)).some(({ tone }) => tone === "turn");
  return { key, rolls, turnPassed, dismiss: () => setDismissed(key) };
}
