import { useState } from "preact/hooks";
import { api, call, secret } from "../client";
import { download } from "../files";
import { About } from "../ui/About";
import { Dialog } from "../ui/Dialog";
import { LineForm } from "../ui/Form";
import { useAction } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { useTable } from "./connection";
import { ExportTable } from "./Export";
import { Packs } from "./Packs";

/** What the GM can do with a campaign as a whole. */
export function CampaignMenu({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Campaign" onClose={onClose}>
      <Packs />
      <ExportTable />
      <Keeping />
      <About />
    </Dialog>
  );
}

function Keeping() {
  const { connection, view } = useTable();
  const { params } = connection;
  const [name, setName] = useState(view.name);
  const [deleting, setDeleting] = useState(false);
  const rename = useAction(() => call(() => api.PATCH("/api/v1/campaigns/{campaign}", { params, body: { name } })));
  const save = useAction(async () =>
    download(await call(() => api.GET("/api/v1/campaigns/{campaign}/file", { params }))),
  );

  return (
    <section class="stack">
      <h3>This campaign</h3>
      <LineForm
        label="Campaign name"
        value={name}
        action="Rename"
        disabled={rename.busy || name.trim() === view.name}
        onInput={setName}
        onSubmit={rename.run}
      />
      <Problem error={rename.error} />
      <p class="quiet">
        An export is one file with the content, pictures, log, your secrets and everyone's notes, and no links.
      </p>
      <div class="spread">
        <button type="button" disabled={save.busy} onClick={() => save.run()}>
          Export campaign
        </button>
        <button type="button" onClick={() => setDeleting(true)}>
          Delete campaign
        </button>
      </div>
      <Problem error={save.error} />
      {deleting && <Delete onClose={() => setDeleting(false)} />}
    </section>
  );
}

function Delete({ onClose }: { onClose: () => void }) {
  const { connection, view } = useTable();
  const remove = useAction(async () => {
    await call(() => api.DELETE("/api/v1/campaigns/{campaign}", { params: connection.params }), 0);
    location.hash = secret.value;
  });
  return (
    <Dialog title="Delete this campaign?" onClose={onClose}>
      <blockquote>{view.name}</blockquote>
      <p class="quiet">Its links stop working. You can restore it at any time, from the list of campaigns.</p>
      <Problem error={remove.error} />
      <button type="button" class="primary warn" disabled={remove.busy} onClick={() => remove.run()}>
        Delete it
      </button>
    </Dialog>
  );
}
