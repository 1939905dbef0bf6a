import type { ComponentChildren } from "preact";
import { Dialog } from "./Dialog";
import { useAction } from "./hooks";
import { Problem } from "./Problem";

type Props = {
  title: string;
  /** The words on its button. */
  action: string;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children: ComponentChildren;
};

/** Asks before something that undo cannot take back. */
export function Confirm({ title, action, onConfirm, onClose, children }: Props) {
  const confirm = useAction(() => onConfirm().then(onClose));
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <Problem error={confirm.error} />
      <button type="button" class="primary warn" disabled={confirm.busy} onClick={() => confirm.run()}>
        {action}
      </button>
    </Dialog>
  );
}
