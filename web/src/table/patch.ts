import type { Schema } from "../client";

type View = Schema<"View">;

/** What the socket sends: the members that have changed, with only the log's new or changed entries. */
type Patch = Partial<Omit<View, "scene" | "log">> & {
  scene?: Partial<View["scene"]>;
  log?: View["log"] & { first: number };
};

/** A member that is patched to null is gone. */
function merged<T extends object>(old: T | undefined, patch: Partial<T> = {}): T {
  return Object.fromEntries(Object.entries({ ...old, ...patch }).filter(([, value]) => value !== null)) as T;
}

/** A socket's first patch has every member. */
export function patched(view: View | undefined, { scene, log, ...rest }: Patch): View {
  const next = { ...merged(view, rest), scene: merged(view?.scene, scene) };
  if (log) {
    const all = [...(view?.log.entries ?? []), ...(log.entries ?? [])];
    const entries = [...new Map(all.map((told) => [told.seq, told])).values()].filter((told) => told.seq >= log.first);
    next.log = { entries: entries.length > 0 ? entries : null, more: log.more };
  }
  return next;
}
