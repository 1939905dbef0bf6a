/** Keeps a number within limits. If they cross, the lower one holds. */
export const clamp = (n: number, low: number, high: number) => Math.max(low, Math.min(n, high));
