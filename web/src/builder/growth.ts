import { useRef } from "preact/hooks";
import type { Schema } from "../client";

type Sheet = Schema<"Sheet">;

/** What the latest choice added to a sheet or changed on it, in words, by the label of each meter or entry. */
export type Growth = Map<string, string>;

/** The sections that tell of play, and not of what has been chosen. */
const ofPlay = ["condition", "in_effect", "recoveries", "advancement", "distances", "ledger"];

export function builtSections(sheet: Sheet): Schema<"Section">[] {
  return sheet.sections?.filter(({ id, entries }) => !ofPlay.includes(id) && !entries?.[0]?.tier) ?? [];
}

function valuesOn(sheet: Sheet): Map<string, string> {
  const values = new Map<string, string>();
  for (const { label, max, note } of sheet.card.meters ?? []) {
    values.set(label, String(max));
    if (note) values.set(`${label} ${note}`, "");
  }
  for (const { label, value } of builtSections(sheet).flatMap(({ entries }) => entries ?? []))
    values.set(label, value ?? "");
  return values;
}

function growthBetween(before: Sheet, after: Sheet): Growth {
  const old = valuesOn(before);
  const growth: Growth = new Map();
  for (const [label, value] of valuesOn(after)) {
    const was = old.get(label);
    if (was === undefined) growth.set(label, `${label} ${value}`.trim());
    else if (was !== value) growth.set(label, `${label} ${was} → ${value}`);
  }
  return growth;
}

/** Returns what the sheet's latest change brought, until another step is opened. */
export function useGrowth(sheet: Sheet | undefined, step: string): Growth {
  const latest = useRef<{ sheet?: Sheet; step?: string; growth: Growth }>({ growth: new Map() });
  const before = latest.current;
  if (sheet !== before.sheet || step !== before.step) {
    latest.current = { sheet, step, growth: before.sheet && sheet ? growthBetween(before.sheet, sheet) : new Map() };
  }
  return latest.current.growth;
}
