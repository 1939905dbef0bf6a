import { useState } from "preact/hooks";
import { api, call, type Schema, secret } from "./client";
import { useAction } from "./ui/hooks";
import { Problem } from "./ui/Problem";
import { Welcome } from "./ui/Welcome";

/** The GM's list of campaigns. */
export function Hall({ session }: { session: Schema<"Session"> }) {
  const games = session.games ?? [];
  const [name, setName] = useState("");
  const [system, setSystem] = useState(games[0]?.system ?? "");
  const create = useAction(async () => {
    const campaign = await call(() => api.POST("/api/v1/campaigns", { body: { name: name.trim(), system } }), 0);
    location.hash = `${secret.value}/${campaign.id}`;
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
      <form
        class="panel stack"
        onSubmit={(event) => {
          event.preventDefault();
          create.run();
        }}
      >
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
      </form>
    </Welcome>
  );
}
