import { useEffect } from "preact/hooks";
import type { Schema } from "../client";

/** Buzzes a player's phone, and marks the tab, whenever something new is waiting on them. */
export function useAttention(view: Schema<"View">) {
  const { scene } = view;
  const asked = view.prompts?.findLast((prompt) => prompt.yours);
  const turn = view.yours?.includes(scene.turn) ? `${scene.round}/${scene.turn}` : undefined;
  const wanted = view.gm ? undefined : (asked?.id ?? turn);
  useEffect(() => {
    if (!wanted) return;
    const { title } = document;
    document.title = `● ${asked ? "Your answer" : "Your turn"} · ${title}`;
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 60, 120]);
    return () => {
      document.title = title;
    };
  }, [wanted]);
}
