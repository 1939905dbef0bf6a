import { useLayoutEffect, useState } from "preact/hooks";
import type { Aim } from "../character/weapons";

/** Holds each character's weapon of choice, and the attack that is being lined up on the map. */
export function useAiming(character: number, canAttack: boolean) {
  const [weapons, setWeapons] = useState<Record<number, string | undefined>>({});
  const [lined, setLined] = useState<{ character: number; target?: string }>();
  const open = canAttack && lined?.character === character;
  const close = () => setLined(undefined);
  useLayoutEffect(close, [character, canAttack]);

  function keep(weapon?: string) {
    if (weapon) setWeapons((before) => ({ ...before, [character]: weapon }));
  }
  return {
    open,
    aim: { weapon: weapons[character], target: open ? lined.target : undefined } satisfies Aim,
    setAim({ weapon, target }: Aim) {
      keep(weapon);
      setLined((now) => now && { character, target });
    },
    lineUp({ weapon, target }: Aim) {
      keep(weapon);
      setLined((now) => ({ character, target: target ?? now?.target }));
    },
    close,
  };
}
