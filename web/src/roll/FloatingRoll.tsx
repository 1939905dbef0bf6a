import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../clamp";
import { latestTap } from "../ui/taps";
import { RollCard } from "./RollCard";
import type { LatestRoll } from "./useLatestRoll";

/** Times are in milliseconds. */
const recently = 2000;
const timeForEach = 5000;

/** Shows a roll where the person tapped. Taps go through it, and the next one puts it away. */
export function FloatingRoll({ roll }: { roll: LatestRoll }) {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const tap = latestTap();
    if (!card.current || !tap || performance.now() - tap.time > recently) return;
    const { offsetWidth: width, offsetHeight: height, offsetParent, style } = card.current;
    const room = offsetParent?.getBoundingClientRect();
    if (!room) return;
    style.left = `${clamp(tap.x - room.x - width / 2, 8, room.width - width - 8)}px`;
    style.top = `${clamp(tap.y - room.y - height / 2, 8, room.height - height - 8)}px`;
    style.right = "auto";
    style.bottom = "auto";
  }, []);
  useEffect(() => {
    const timer = setTimeout(roll.dismiss, timeForEach * roll.rolls.length);
    addEventListener("pointerdown", roll.dismiss);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", roll.dismiss);
    };
  }, []);
  return (
    <div class="roll-room">
      <div ref={card} class="floating-roll">
        <RollCard rolls={roll.rolls} />
      </div>
    </div>
  );
}
