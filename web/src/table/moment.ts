import type { Schema } from "../client";

/** Where the game has got to, for a heading. The first scene goes unnamed until it has a name, or there are others. */
export function moment(view: Schema<"View">): string {
  const { name } = view.scene;
  return (name === "Scene 1" && !view.scenes ? "" : `${name} · `) + progress(view);
}

function progress({ scene, yours }: Schema<"View">): string {
  const turn = scene.cards?.find((card) => card.id === scene.turn);
  if (!turn) return scene.starting ? "Rolling initiative" : "Between fights";
  return `Round ${scene.round} · ${yours?.includes(turn.id) ? "Your turn" : `${turn.name}'s turn`}`;
}
