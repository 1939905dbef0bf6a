import type { Schema } from "../client";

/** Where the game has got to, for a heading. */
export function moment({ scene, yours }: Schema<"View">): string {
  const turn = scene.cards?.find((card) => card.id === scene.turn);
  if (!turn) return scene.starting ? "Rolling initiative" : "Between fights";
  return `Round ${scene.round} · ${yours?.includes(turn.id) ? "Your turn" : `${turn.name}'s turn`}`;
}
