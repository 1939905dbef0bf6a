import type { ComponentChildren } from "preact";
import { sentence } from "../ui/Problem";

export type RowProps = {
  icon: ComponentChildren;
  title: string;
  detail: string;
  /** Whose action it is. */
  owner?: string;
  refused?: string;
  onRun?: () => void;
};

/** A result that does something when it is tapped. */
export function Row({ icon, title, detail, owner, refused, onRun }: RowProps) {
  const note = refused ? sentence(refused) : detail;
  return (
    <button type="button" class="found-row" data-refused={Boolean(refused)} aria-disabled={!onRun} onClick={onRun}>
      <span class="found-icon">{icon}</span>
      <span class="found-words">
        <b>{title}</b> {note && <small>{note}</small>}
      </span>
      {owner && <small class="found-owner clipped">{owner}</small>}
    </button>
  );
}
