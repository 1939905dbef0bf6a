import { useLayoutEffect, useState } from "preact/hooks";
import type { Aim } from "../character/weapons";
import type { Schema } from "../client";

/** Remembers each character's weapon and target, and holds the attack that is being lined up on the map. */
export function useAiming(scene: Schema<"Scene">, character: number, canAttack: boolean) {
  const [aims, setAims] = useState<Record<number, Aim>>({});
  const [lined, setLined] = useState<{ character: number; target?: string }>();
  const open = canAttack && lined?.character === character;
  const close = () => setLined(undefined);
  useLayoutEffect(close, [character, canAttack]);

  // One who has fallen is a target only when they are picked afresh.
  const kept = aims[character];
  const standing = scene.cards?.find(({ name, down }) => name === kept?.target && !down);
  const aim: Aim = { weapon: kept?.weapon, target: (open ? lined.target : undefined) ?? standing?.name };

  function keep({ weapon, target }: Aim) {
    setAims((all) => ({
      ...all,
      [character]: { weapon: weapon ?? all[character]?.weapon, target: target ?? all[character]?.target },
    }));
  }
  return {
    open,
    aim,
    setAim(next: Aim) {
      keep(next);
      setLined((now) => now && { character, target: next.target ?? now.target });
    },
    lineUp(next: Aim) {
      keep(next);
      setLined((now) => ({ character, target: next.target ?? now?.target }));
    },
    close,
  };
}
