import type { Schema } from "../client";

type Option = Schema<"Option">;

export const isAttack = ({ id }: Option) => id === "attack" || id === "npc attack";

/** Writes a chance in whole percent. Only what is certain is 0% or 100%. */
export function percent(chance: number): string {
  const rounding = 1e-12;
  if (chance > rounding && chance < 0.005) return "<1%";
  if (chance < 1 - rounding && chance >= 0.995) return ">99%";
  return `${Math.abs(Math.round(100 * chance))}%`;
}

/** Says what a form's button will do, such as "Fire at Razor" or "Skill check: Athletics". */
export function submitLabel(option: Option, values: string[], fires: boolean): string {
  const chosen = (option.fields ?? []).flatMap((field, i) =>
    field.kind === "choice" && !field.optional ? [field.choices?.find(({ words }) => words === values[i])] : [],
  );
  const [first] = chosen;
  if (isAttack(option) && first) return `${fires ? "Fire at" : "Attack"} ${first.label}`;
  const action = option.id === "activate" ? `Use ${option.label}` : option.label;
  return first && chosen.length === 1 ? `${action}: ${first.label}` : action;
}
