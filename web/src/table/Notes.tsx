import { useEffect, useState } from "preact/hooks";
import { api, call } from "../client";
import { memory } from "../memory";
import { Dialog } from "../ui/Dialog";
import { useLoad } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { useTable } from "./connection";

const pause = 600;

/** What is typed stays on this device until the table has it, so that being offline loses nothing. */
export function Notes({ onClose }: { onClose: () => void }) {
  const { connection, view } = useTable();
  const key = `notes:${connection.id}:${view.gm}`;
  const kept = useLoad(
    () => call(() => api.GET("/api/v1/campaigns/{campaign}/notes", { params: connection.params })),
    [],
  );
  const [typed, setTyped] = useState<string | undefined>(memory.get(key) || undefined);
  const [saved, setSaved] = useState<string>();
  const [error, setError] = useState<Error>();

  async function save(text: string) {
    await connection.keepNotes(text);
    if (memory.get(key) === text) memory.set(key, "");
    setSaved(text);
    setError(undefined);
  }
  const unsaved = typed !== undefined && typed !== saved;
  useEffect(() => {
    if (!unsaved) return;
    const timer = setTimeout(() => save(typed).catch(setError), pause);
    return () => clearTimeout(timer);
  }, [typed, connection.online.value]);
  function close() {
    if (unsaved) save(typed).catch(() => undefined); // it is offered again the next time
    onClose();
  }

  return (
    <Dialog title="Your notes" onClose={close}>
      <textarea
        class="jotter"
        aria-label="Notes"
        placeholder="Names, debts, clues… Only you see these."
        disabled={typed === undefined && !kept.data}
        value={typed ?? kept.data?.text ?? ""}
        onInput={({ currentTarget }) => {
          memory.set(key, currentTarget.value);
          setTyped(currentTarget.value);
        }}
      />
      <Problem error={error ?? kept.error} />
      <p class="quiet" role="status">
        {unsaved ? "Saving…" : "Saved"}
      </p>
    </Dialog>
  );
}
