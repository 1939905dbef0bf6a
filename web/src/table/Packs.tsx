import { useState } from "preact/hooks";
import { api, call, newID, type Schema } from "../client";
import { download } from "../download";
import { gather } from "../intake/offers";
import { Dialog } from "../ui/Dialog";
import { useAction, useLoad } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { useTable } from "./connection";

type Change = Schema<"PackChange">;

/** Any command may be an undo that changes the packs, so this follows them all. */
function useLibrary() {
  const { connection, view } = useTable();
  const params = connection.params;
  return useLoad(() => call(() => api.GET("/api/v1/campaigns/{campaign}/packs", { params })), [view.seq]);
}

function read(input: HTMLInputElement): Promise<Schema<"File">[]> {
  const files = [...(input.files ?? [])];
  input.value = ""; // so that the same file can be chosen again once it is mended
  return gather([], files);
}

/** The campaign's homebrew, and the ways to change it. */
export function Packs() {
  const { connection } = useTable();
  const { data: library, error } = useLibrary();
  const [change, setChange] = useState<Change>();
  const choose = useAction(async (input: HTMLInputElement) => {
    const put = await read(input);
    if (put.length > 0) setChange({ put });
  });
  const save = useAction(async (name: string) => {
    const params = { ...connection.params, query: { name } };
    download(await call(() => api.GET("/api/v1/campaigns/{campaign}/pack", { params })));
  });

  return (
    <section class="stack" aria-label="Homebrew">
      <h3>Homebrew</h3>
      {library?.upgrade && (
        <div class="notice spread">
          This Referee has other built-in content than the campaign.
          <button type="button" style={{ flex: "none" }} onClick={() => setChange({ upgrade: true })}>
            See the upgrade
          </button>
        </div>
      )}
      {library?.homebrew.map((name) => (
        <div key={name} class="spread">
          <b style={{ flex: 1 }}>{name}</b>
          <button type="button" aria-label={`Download ${name}`} onClick={() => save.run(name)}>
            Download
          </button>
          <button type="button" aria-label={`Remove ${name}`} onClick={() => setChange({ remove: [name] })}>
            Remove
          </button>
        </div>
      ))}
      {library?.offered.map((name) => (
        <div key={name} class="spread">
          <span class="quiet" style={{ flex: 1 }}>
            {name}, in Referee's folder
          </span>
          <button type="button" aria-label={`Take ${name}`} onClick={() => setChange({ take: [name] })}>
            Take
          </button>
        </div>
      ))}
      <label class="field">
        <span>
          Add packs
          <small>Your own weapons, foes, abilities and more, in YAML. A pack replaces any of its name.</small>
        </span>
        <input type="file" accept=".yaml,.yml,.json" multiple onChange={(event) => choose.run(event.currentTarget)} />
      </label>
      <Problem error={error ?? choose.error ?? save.error} />
      {change && <Review change={change} onClose={() => setChange(undefined)} />}
    </section>
  );
}

/** A button for the GM's bar, while the campaign has not got this Referee's built-in content. */
export function UpgradeOffer() {
  const { data: library } = useLibrary();
  const [open, setOpen] = useState(false);
  return (
    <>
      {library?.upgrade && (
        <button type="button" class="primary warn" onClick={() => setOpen(true)}>
          New content
        </button>
      )}
      {open && <Review change={{ upgrade: true }} onClose={() => setOpen(false)} />}
    </>
  );
}

function Review({ change, onClose }: { change: Change; onClose: () => void }) {
  const { params } = useTable().connection;
  const [body, setBody] = useState({ ...change, id: newID() });
  const { data, error, fresh } = useLoad(
    () => call(() => api.POST("/api/v1/campaigns/{campaign}/pack-previews", { params, body })),
    [body],
  );
  const mend = useAction(async (input: HTMLInputElement) => setBody({ ...body, put: await read(input) }));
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
            <label class="field">
              <span>Try again with mended packs</span>
              <input type="file" multiple onChange={(event) => mend.run(event.currentTarget)} />
            </label>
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
                Apply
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
