import { ChevronRight } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call, type Schema, secret } from "./client";
import { encode, takeFiles } from "./files";
import { Caption } from "./ui/Caption";
import { FileButton } from "./ui/FileButton";
import { Form } from "./ui/Form";
import { useAction, useLoad } from "./ui/hooks";
import { Problem } from "./ui/Problem";
import { Welcome } from "./ui/Welcome";

function enter(campaign: Schema<"Listing">) {
  location.hash = `${secret.value}/${campaign.id}`;
}

const demos = { adventure: " · a short demo adventure", fight: " · a demo of one fight" };

/** The GM's list of campaigns. */
export function Campaigns({ session }: { session: Schema<"Session"> }) {
  const games = session.games ?? [];
  const isFirst = !session.campaigns?.length;
  const [name, setName] = useState("");
  const [system, setSystem] = useState(games[0]?.system ?? "");
  const create = useAction(async () => {
    enter(await call(() => api.POST("/api/v1/campaigns", { body: { name: name.trim(), system } }), 0));
  });

  return (
    <Welcome
      title={isFirst ? "Start your first campaign" : "Your campaigns"}
      lead={isFirst ? "Choose a game and a name. Characters, foes and invitations come next." : undefined}
    >
      {session.closed?.map((reason) => (
        <Problem key={reason} error={new Error(reason)} />
      ))}
      {session.campaigns?.map((campaign) => (
        <a key={campaign.id} class="entrance" data-game={campaign.game.system} href={`#${secret.value}/${campaign.id}`}>
          <Die system={campaign.game.system} />
          <Caption title={campaign.name} detail={campaign.game.title + (campaign.demo ? demos[campaign.demo] : "")} />
          <ChevronRight />
        </a>
      ))}
      <Form class="panel stack welcome-new" onSubmit={create.run}>
        {!isFirst && <h2>A new campaign</h2>}
        <div class="welcome-games">
          {games.map((game) => (
            <button
              key={game.system}
              type="button"
              class="entrance"
              data-game={game.system}
              aria-pressed={game.system === system}
              onClick={() => setSystem(game.system)}
            >
              <Die system={game.system} />
              <strong>{game.title}</strong>
            </button>
          ))}
        </div>
        <label class="field">
          <span>Name of a new campaign</span>
          <input required value={name} onInput={(event) => setName(event.currentTarget.value)} />
        </label>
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

/** The outline and the edges of the die that each game rolls most: a d10 for RED, and otherwise a d20. */
const d10 = "M16 2 29 13v6L16 30 3 19v-6zM16 2l7 16-7 4-7-4zM3 19l6-1M29 19l-6-1M16 22v8";
const d20 = "M16 2l12 7v14l-12 7-12-7V9zM16 8l8 13H8zM16 2v6M4 9l12-1 12 1-4 12 4 2M4 9l4 12-4 2M8 21l8 9 8-9";

function Die({ system }: { system: string }) {
  return (
    <svg class="welcome-die" viewBox="0 0 32 32" aria-hidden="true">
      <path d={system === "red" ? d10 : d20} />
    </svg>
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
    <div class="stack">
      <FileButton
        title={add.busy ? "Importing…" : "Import a campaign"}
        detail="From the .referee file that it was exported to."
        disabled={add.busy}
        onChoose={add.run}
      />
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
