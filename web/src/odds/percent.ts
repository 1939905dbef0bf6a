/** Writes a chance in whole percent. Only what is certain is 0% or 100%. */
export function percent(chance: number): string {
  const rounding = 1e-12;
  if (chance > rounding && chance < 0.005) return "<1%";
  if (chance < 1 - rounding && chance >= 0.995) return ">99%";
  return `${Math.abs(Math.round(100 * chance))}%`;
}
