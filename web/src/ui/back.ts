import { useEffect, useRef } from "preact/hooks";

/** The state of one extra history entry, which Back uses up in place of leaving the page. */
const spare = "spare";

/** What Back would close, topmost last. */
const closers: { current: () => void }[] = [];

const spareAddress = () => (history.state === spare ? location.href : undefined);
let spareAt = spareAddress();

function addSpare() {
  if (history.state !== spare) history.pushState(spare, "");
  spareAt = location.href;
}

addEventListener("popstate", () => {
  const usedUp = spareAt === location.href && history.state !== spare;
  spareAt = spareAddress();
  if (!usedUp) return;
  const topmost = closers.at(-1);
  if (!topmost) return history.back(); // what the entry was for has been closed some other way
  if (closers.length > 1) addSpare();
  topmost.current();
});

/** Makes the browser's Back close a screen or a dialog, for as long as that is open. */
export function useBack(onClose: () => void) {
  const closer = useRef(onClose);
  closer.current = onClose;
  useEffect(() => {
    closers.push(closer);
    addSpare();
    return () => void closers.splice(closers.indexOf(closer), 1);
  }, []);
}
