import { useState } from "preact/hooks";
import { base64 } from "../client";
import { Dialog } from "../ui/Dialog";
import { useAction } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { useTable } from "./connection";

/** The ways to get another character. */
export function Newcomers({ onBuild }: { onBuild: () => void }) {
  const { connection, view, attempt } = useTable();
  const [adding, setAdding] = useState(false);
  const free = view.gm ? [] : (view.scene.cards ?? []).filter((card) => view.free?.includes(card.id));
  return (
    <div class="chips">
      <button type="button" onClick={onBuild}>
        Build a character
      </button>
      <button type="button" onClick={() => setAdding(true)}>
        Add from files
      </button>
      {free.map((card) => (
        <button key={card.id} type="button" onClick={() => attempt(() => connection.changeSeat({ take: card.id }))}>
          Play {card.name}
        </button>
      ))}
      {adding && <AddFiles onClose={() => setAdding(false)} />}
    </div>
  );
}

function AddFiles({ onClose }: { onClose: () => void }) {
  const { connection, view } = useTable();
  const [foes, setFoes] = useState(false);
  const [prepare, setPrepare] = useState("");
  const [warnings, setWarnings] = useState<string[]>([]);
  const add = useAction(async (input: HTMLInputElement) => {
    const read = [...(input.files ?? [])].map(async (file) => ({
      name: file.name,
      data: base64(new Uint8Array(await file.arrayBuffer())),
    }));
    const files = await Promise.all(read);
    input.value = ""; // so that the same file can be chosen again once it is mended
    const outcome = await connection.add(files, foes || prepare.trim() !== "", prepare.trim() || undefined);
    if (outcome.warnings?.length) setWarnings(outcome.warnings.map((warning) => warning.text));
    else onClose();
  });

  return (
    <Dialog title="Add from files" onClose={onClose}>
      <p class="quiet">
        Character files, in YAML or JSON.{view.gm && " For an encounter, also choose the files that it names."}
      </p>
      {view.gm && (
        <button type="button" class="chip" aria-pressed={foes} onClick={() => setFoes(!foes)}>
          They are foes: keep their numbers secret
        </button>
      )}
      {view.gm && (
        <label class="field">
          <span>Keep the foes hidden for a later encounter, called</span>
          <input maxLength={60} value={prepare} onInput={(event) => setPrepare(event.currentTarget.value)} />
        </label>
      )}
      <input type="file" aria-label="Files" multiple={view.gm} onChange={(event) => add.run(event.currentTarget)} />
      <Problem error={add.error} />
      {warnings.length > 0 && (
        <div class="notice">
          Added, with warnings:
          <ul>
            {warnings.map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </div>
      )}
    </Dialog>
  );
}
