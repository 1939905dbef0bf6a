import { useState } from "preact/hooks";
import { api, call } from "../client";
import { useTable } from "../table/connection";
import { LineForm } from "../ui/Form";
import { useAction } from "../ui/hooks";
import { Problem } from "../ui/Problem";

export function NewBot() {
  const { params } = useTable().connection;
  const [name, setName] = useState("");
  const add = useAction(async () => {
    await call(() => api.POST("/api/v1/campaigns/{campaign}/bots", { params, body: { name: name.trim() } }), 0);
    setName("");
  });
  return (
    <details>
      <summary>Add a bot</summary>
      <div class="stack">
        <p class="quiet">
          Its token sees and plays as you do, in this campaign alone. See{" "}
          <a href="/api/" target="_blank" rel="noreferrer">
            the API
          </a>
          .
        </p>
        <LineForm
          label="Name of the bot"
          value={name}
          action="Make a token"
          disabled={add.busy}
          onInput={setName}
          onSubmit={add.run}
        />
        <Problem error={add.error} />
      </div>
    </details>
  );
}
