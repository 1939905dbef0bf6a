/** The longest gap between the two taps of a double tap, in milliseconds, and their greatest distance in pixels. */
const longestGap = 500;
const greatestDistance = 24;

const controls = "button, a, summary";

let first: { control: Element; x: number; y: number; time: number } | undefined;

/** Reports whether a tap repeats one whose control has since gone from under the finger. */
function isStray({ clientX, clientY, timeStamp }: MouseEvent): boolean {
  if (!first || timeStamp - first.time > longestGap) return false;
  if (Math.hypot(clientX - first.x, clientY - first.y) > greatestDistance) return false;
  return !first.control.contains(document.elementFromPoint(first.x, first.y));
}

function onClick(event: MouseEvent) {
  const byPointer = event.detail > 0;
  if (!byPointer) return;
  if (isStray(event)) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  const control = event.target instanceof Element ? event.target.closest(controls) : null;
  first = control ? { control, x: event.clientX, y: event.clientY, time: event.timeStamp } : undefined;
}

/** Keeps the second tap of a double tap off whatever the first has brought up, such as the next prompt or a confirmation. */
export function ignoreStrayTaps() {
  addEventListener("click", onClick, { capture: true });
  // The map, which lies under most dialogs, follows the pointer and not its clicks.
  addEventListener("pointerdown", (event) => isStray(event) && event.stopPropagation(), { capture: true });
}

/** Where and when a control was last tapped. */
export const latestTap = (): { x: number; y: number; time: number } | undefined => first;
