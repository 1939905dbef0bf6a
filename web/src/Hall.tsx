import { useState } from "preact/hooks";
import { api, call, type Schema, secret } from "./client";
import { encode, takeFiles } from "./files";
import { Form } from "./ui/Form";
import { useAction, useLoad } from "./ui/hooks";
import { Problem } from "./ui/Problem";
import { Welcome } from "./ui/Welcome";

function enter(campaign: Schema<"Listing">) {
  location.hash = `${secret.value}/${campaign.id}`;
}

/** The GM's list of campaigns. */
export function Hall({ session }: { session: Schema<"Session"> }) {
  const games = session.games ?? [];
  const [name, setName] = useState("");
  const [system, setSystem] = useState(games[0]?.system ?? "");
  const create = useAction(async () => {
    enter(await call(() => api.POST("/api/v1/campaigns", { body: { name: name.trim(), system } }), 0));
  });

  return (
    <Welcome title={session.campaigns?.length ? "Your campaigns" : "Start your first campaign"}>
      {session.closed?.map((reason) => (
        <Problem key={reason} error={new Error(reason)} />
      ))}
      {session.campaigns?.map((campaign) => (
        <a key={campaign.id} class="tile" href={`#${secret.value}/${campaign.id}`}>
          <strong>{campaign.name}</strong>
          <span>{campaign.game.title}</span>
        </a>
      ))}
      <Form class="panel stack" onSubmit={create.run}>
        <label class="field">
          <span>Name of a new campaign</span>
          <input required value={name} onInput={(event) => setName(event.currentTarget.value)} />
        </label>
        <div class="chips">
          {games.map((game) => (
            <button
              key={game.system}
              type="button"
              class="chip"
              aria-pressed={game.system === system}
              onClick={() => setSystem(game.system)}
            >
              {game.title}
            </button>
          ))}
        </div>
        <Problem error={create.error} />
        <button type="submit" class="primary" disabled={create.busy}>
          Create campaign
        </button>
      </Form>
      <Import largest={session.largest_import ?? 0} />
      <Deleted />
    </Welcome>
  );
}

function Import({ largest }: { largest: number }) {
  const add = useAction(async (input: HTMLInputElement) => {
    const [file] = takeFiles(input);
    if (!file) return;
    if (file.size > largest) {
      const command = `referee campaign import ${file.name}`;
      throw new Error(
        `${file.name} is over ${largest >> 20} MB, which is the most that a browser imports; stop the table, and run "${command}"`,
      );
    }
    const body = await encode(file);
    enter(await call(() => api.POST("/api/v1/imports", { body }), 0));
  });
  return (
    <div class="panel stack">
      <label class="field">
        <span>{add.busy ? "Importing…" : "Import a campaign from its .referee file"}</span>
        <input type="file" disabled={add.busy} onChange={(event) => add.run(event.currentTarget)} />
      </label>
      <Problem error={add.error} />
    </div>
  );
}

function Deleted() {
  const { data: deleted, error } = useLoad(() => call(() => api.GET("/api/v1/deleted")), []);
  const restore = useAction(async (id: string) => {
    enter(await call(() => api.POST("/api/v1/deleted/{id}/restore", { params: { path: { id } } }), 0));
  });
  if (!deleted?.length) return <Problem error={error} />;
  return (
    <details>
      <summary>Deleted campaigns</summary>
      <div class="stack">
        {deleted.map(({ id, name, at }) => (
          <div key={id} class="panel spread">
            <div>
              <strong>{name}</strong>
              <p class="quiet">
                Deleted {new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}
              </p>
            </div>
            <button
              type="button"
              aria-label={`Restore ${name}`}
              disabled={restore.busy}
              onClick={() => restore.run(id)}
            >
              Restore
            </button>
          </div>
        ))}
        <Problem error={restore.error} />
      </div>
    </details>
  );
}
