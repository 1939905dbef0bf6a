import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { useTable } from "./connection";

export function Undo({ onClose }: { onClose: () => void }) {
  const { view, send } = useTable();
  // It keeps to what it was opened on, so that another's action cannot slip under the button.
  const [undo] = useState(view.undo);
  if (!undo) return null;
  const needsLeave = !view.gm && !view.grants_undo;
  return (
    <Dialog title="Undo this?" onClose={onClose}>
      {undo.scenes && <p>In {undo.scenes.join(" and ")}:</p>}
      <blockquote>{undo.text}</blockquote>
      {undo.also && (
        <>
          <p>These go with it:</p>
          <blockquote>
            {undo.also.map((text, i) => (
              <p key={i}>{text}</p>
            ))}
          </blockquote>
        </>
      )}
      <p class="quiet">
        {needsLeave && "The GM decides. "}
        All that came of it is taken back too, and whoever saw it is told.
      </p>
      <button
        type="button"
        class="primary"
        autofocus
        onClick={() => {
          onClose();
          send({ line: "undo", prompt: undo.prompt });
        }}
      >
        {needsLeave ? "Ask the GM" : "Undo it"}
      </button>
    </Dialog>
  );
}
