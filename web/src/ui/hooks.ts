import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

const asError = (thrown: unknown) => (thrown instanceof Error ? thrown : new Error(String(thrown)));

type Loaded<T> = { data?: T; error?: Error };

/** Loads again whenever a key changes. The old answer stays, no longer fresh, until the new one is in. */
export function useLoad<T>(load: () => Promise<T>, keys: unknown[]): Loaded<T> & { fresh: boolean } {
  const [state, setState] = useState<Loaded<T> & { keys?: unknown[] }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (data) => wanted && setState({ data, keys }),
      (thrown) => wanted && setState({ error: asError(thrown), keys }),
    );
    return () => {
      wanted = false;
    };
  }, keys);
  return { ...state, fresh: keys.every((key, i) => state.keys && Object.is(key, state.keys[i])) };
}

/** Runs something one at a time, so that a double tap does it once, and keeps its error. */
export function useAction<Args extends unknown[]>(action: (...args: Args) => Promise<unknown>) {
  const running = useRef(false);
  const [state, setState] = useState<{ busy: boolean; error?: Error }>({ busy: false });
  async function run(...args: Args) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await action(...args);
      setState({ busy: false });
    } catch (thrown) {
      setState({ busy: false, error: asError(thrown) });
    }
    running.current = false;
  }
  return { ...state, run, dismiss: () => setState({ busy: false }) };
}

/** Reports whether a media query holds, and draws again when that changes. */
export function useMedia(query: string): boolean {
  const [holds, setHolds] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    const update = () => setHolds(media.matches);
    media.addEventListener("change", update);
    update();
    return () => media.removeEventListener("change", update);
  }, [query]);
  return holds;
}

/** Returns a ref for an element, and its size in pixels. While it is hidden, the last size stands. */
export function useSize<T extends Element>() {
  const ref = useRef<T>(null);
  const [size, setSize] = useState({ width: 640, height: 480 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.contentRect ?? {};
      if (width > 0 && height > 0) setSize({ width, height });
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}
