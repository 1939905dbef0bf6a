import { EyeOff } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call, type Schema } from "../client";
import { useLoad } from "../ui/hooks";
import { useTable } from "./connection";

/** Newest first, so that what has just happened needs no scrolling. */
export function Log() {
  const { connection, view } = useTable();
  const [pages, setPages] = useState(0);
  // Fetched afresh with each view, since an undo can strike out an old entry.
  const earlier = useLoad(async () => {
    const log = { ...view.log };
    for (let page = 0; page < pages && log.more; page++) {
      const params = { ...connection.params, query: { before: log.entries?.[0]?.seq ?? 0 } };
      const older = await call(() => api.GET("/api/v1/campaigns/{campaign}/log", { params }));
      Object.assign(log, { more: older.more, entries: [...(older.entries ?? []), ...(log.entries ?? [])] });
    }
    return log;
  }, [pages, view.seq]);
  const log = pages > 0 && earlier.data ? earlier.data : view.log;

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="log" role="log" aria-label="What has happened" tabIndex={0}>
      {!log.entries && <p class="quiet">Every roll appears here, with its arithmetic.</p>}
      {log.entries?.toReversed().map((told) => (
        <div key={told.seq} class="told" data-retracted={told.retracted}>
          {told.scene !== view.scene.id && (
            <small class="tag">{view.scenes?.find(({ id }) => id === told.scene)?.name}</small>
          )}
          <Lines lines={told.lines ?? []} />
        </div>
      ))}
      {log.more && (
        <button type="button" onClick={() => setPages(pages + 1)}>
          Show earlier
        </button>
      )}
    </div>
  );
}

/** On a phone the log is on another page, so its last few lines stay in sight. */
export function Latest() {
  const told = useTable().view.log.entries?.at(-1);
  return (
    told && (
      <div class="latest">
        <Lines lines={(told.lines ?? []).slice(-3).map(({ text, tone, by_gm }) => ({ text, tone, by_gm }))} />
      </div>
    )
  );
}

export function Lines({ lines }: { lines: Schema<"Line">[] }) {
  return (
    <>
      {lines.map((line, i) => (
        <p key={i} class="line" data-tone={line.tone} data-gm={line.by_gm}>
          {line.text}
          {line.secret && <EyeOff aria-label="Hidden from other players" />}
          {line.details?.map((detail, j) => (
            <small key={j}>
              {detail.text.split(/\[(\d+)\]/).map((piece, k) => (k % 2 ? <kbd key={k}>{piece}</kbd> : piece))}
              {detail.secret && <EyeOff aria-label="Hidden from players" />}
            </small>
          ))}
        </p>
      ))}
    </>
  );
}
