import { useState } from "preact/hooks";
import { api, call, newID, type Schema } from "../client";
import { gather, takeFiles } from "../files";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { useAction, useLoad } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { useTable } from "./connection";

/** Shows what a change of content would do, before it is made. */
export function PackReview({ change, onClose }: { change: Schema<"PackChange">; onClose: () => void }) {
  const { params } = useTable().connection;
  const [body, setBody] = useState({ ...change, id: newID() });
  const { data, error, fresh } = useLoad(
    () => call(() => api.POST("/api/v1/campaigns/{campaign}/pack-previews", { params, body })),
    [body],
  );
  const mend = useAction(async (input: HTMLInputElement) =>
    setBody({ ...body, put: await gather([], takeFiles(input)) }),
  );
  const apply = useAction(async () => {
    await call(() => api.POST("/api/v1/campaigns/{campaign}/packs", { params, body }));
    onClose();
  });
  const preview = fresh ? data : undefined;

  return (
    <Dialog title={change.upgrade ? "Upgrade the content?" : "Change the content?"} onClose={onClose}>
      {!fresh && (
        <p class="quiet" aria-busy="true">
          Working out what would change…
        </p>
      )}
      {fresh && error && (
        <>
          <Problem error={error} />
          {!change.remove && (
            <FileButton
              title="Try again with mended packs"
              detail="Choose the files again."
              multiple
              onChoose={mend.run}
            />
          )}
        </>
      )}
      {preview?.steps.length === 0 && <p>The campaign has that content already.</p>}
      {preview && preview.steps.length > 0 && (
        <>
          <p>{preview.steps.join(" ")}</p>
          <h3>Sheets that change</h3>
          {preview.sheets.length === 0 && <p class="quiet">None.</p>}
          {preview.sheets.map((sheet) => (
            <Changed key={sheet.name} name={sheet.name} differences={sheet.differences} />
          ))}
          {preview.changed.length > 0 && <h3>Changed</h3>}
          {preview.changed.map(({ list, name, differences }) => (
            <Changed key={`${list}/${name}`} name={name} list={list} differences={differences ?? []} />
          ))}
          <Names title="Added" entries={preview.added} />
          <Names title="Removed" entries={preview.removed} />
          <footer class="stack">
            <Problem error={apply.error} />
            <div class="verdict">
              <button type="button" class="primary" disabled={apply.busy} onClick={() => apply.run()}>
                Apply the changes
              </button>
              <button type="button" onClick={onClose}>
                Not now
              </button>
            </div>
          </footer>
        </>
      )}
      <Problem error={mend.error} />
    </Dialog>
  );
}

function Changed({ name, list, differences }: { name: string; list?: string; differences: Schema<"Difference">[] }) {
  return (
    <div>
      <b>{name}</b> <small class="quiet">{list}</small>
      <ul>
        {differences.map(({ what, before, after }) => (
          <li key={what}>
            {what}: <span class="quiet">{before || "none"}</span> → <b>{after || "none"}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Names({ title, entries }: { title: string; entries: Schema<"Listed">[] }) {
  if (entries.length === 0) return null;
  const lists = [...new Set(entries.map((entry) => entry.list))];
  const namesIn = (list: string) => entries.filter((entry) => entry.list === list).map((entry) => entry.name);
  return (
    <>
      <h3>{title}</h3>
      <ul>
        {lists.map((list) => (
          <li key={list}>
            <span class="quiet">{list}:</span> {namesIn(list).join(", ")}
          </li>
        ))}
      </ul>
    </>
  );
}
