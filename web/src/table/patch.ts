import type { Schema } from "../client";

type View = Schema<"View">;
type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** A new value for what is at a path. With a splice, the value is items that replace those between two positions. */
type Change = { path: string; value: Json; splice?: [number, number] };

/** The first message is a whole view. Each later one has its changes, and the log's new or changed entries. */
export type Patch = { changes?: Change[]; log?: View["log"] & { first: number } };

/** Returns a copy with one change made. It shares all that has not changed, so that need not be drawn again. */
function changed(old: Json | undefined, [key, ...rest]: string[], change: Change): Json {
  const { value, splice } = change;
  if (key === undefined) {
    return splice && Array.isArray(old) && Array.isArray(value)
      ? old.toSpliced(splice[0], splice[1] - splice[0], ...value)
      : value;
  }
  if (Array.isArray(old)) return old.with(Number(key), changed(old[Number(key)], rest, change));
  const members = typeof old === "object" && old !== null ? old : {};
  const { [key]: was, ...others } = members;
  const is = changed(was, rest, change);
  return is === null ? others : { ...others, [key]: is };
}

export function patched(view: View | undefined, { changes, log, ...first }: Patch): View {
  let next: Json = view ? (view as Json) : first;
  for (const change of changes ?? []) next = changed(next, change.path.split("/").slice(1), change);
  if (!log) return next as View;
  const all = [...(view?.log.entries ?? []), ...(log.entries ?? [])];
  const entries = [...new Map(all.map((told) => [told.seq, told])).values()].filter((told) => told.seq >= log.first);
  return { ...(next as View), log: { entries: entries.length > 0 ? entries : null, more: log.more } };
}
