import { useEffect, useRef, useState } from "preact/hooks";
import { api, call, type Schema } from "../client";
import { memory } from "../memory";
import { useTable } from "../table/connection";

/** Holds a draft, and sends its changes one after another so that quick taps are never lost. */
export function useDraft(character: number) {
  const { connection } = useTable();
  // A new character's draft outlives a reload. Saving it, however unfinished, is what makes it safe.
  const key = `draft:${connection.id}`;
  const draft = useRef(character ? "" : memory.get(key));
  const queue = useRef(Promise.resolve());
  const [state, setState] = useState<{ builder?: Schema<"Builder">; error?: Error; pending: number }>({ pending: 0 });

  function answer(question?: string, answer?: string) {
    setState((before) => ({ ...before, pending: before.pending + 1 }));
    queue.current = queue.current.then(async () => {
      const body = { draft: draft.current, character, question, answer };
      try {
        const { params } = connection;
        const builder = await call(() => api.POST("/api/v1/campaigns/{campaign}/builder", { params, body }));
        draft.current = builder.draft;
        if (!character && question) memory.set(key, builder.draft);
        setState(({ pending }) => ({ builder, pending: pending - 1 }));
      } catch (error) {
        setState((before) => ({ ...before, error: error as Error, pending: before.pending - 1 }));
      }
    });
  }
  function forget() {
    draft.current = "";
    if (!character) memory.set(key, "");
  }
  useEffect(() => answer(), []);
  return { ...state, answer, forget, settled: () => queue.current.then(() => draft.current) };
}
