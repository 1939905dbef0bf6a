import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { useAction } from "../ui/hooks";
import { Problem } from "../ui/Problem";

type Props = { title: string; onDelete: () => Promise<void>; onClose: () => void; children: ComponentChildren };

const doubleTap = 500;

/** Asks before something is deleted. Its button waits a moment, so that the second tap of a double one cannot press it. */
export function ConfirmDelete({ title, onDelete, onClose, children }: Props) {
  const remove = useAction(onDelete);
  const [ready, setReady] = useState(false);
  useEffect(() => {
    const waiting = setTimeout(() => setReady(true), doubleTap);
    return () => clearTimeout(waiting);
  }, []);
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <Problem error={remove.error} />
      <button type="button" class="primary warn" disabled={!ready || remove.busy} onClick={() => remove.run()}>
        Delete it
      </button>
    </Dialog>
  );
}
