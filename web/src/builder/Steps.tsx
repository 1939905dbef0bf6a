import { Check, Circle, CircleDashed, ScrollText } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { Schema } from "../client";

type Props = { steps: Schema<"Step">[]; open: string; onOpen: (title: string) => void };

/** The steps, with what is chosen in each. The review has no title. */
export function Steps({ steps, open, onOpen }: Props) {
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    list.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [open]);
  const left = steps.filter(({ done }) => !done).length;
  return (
    <nav ref={list} class="steps" aria-label="Steps">
      {steps.map(({ title, done, optional, summary }) => (
        <button
          key={title}
          type="button"
          data-done={done && !optional}
          aria-pressed={title === open}
          onClick={() => onOpen(title)}
        >
          {optional ? <CircleDashed /> : done ? <Check aria-label="done" /> : <Circle />}
          <span>{title}</span> <small>{optional ? "Optional" : summary}</small>
        </button>
      ))}
      <button type="button" aria-pressed={open === ""} onClick={() => onOpen("")}>
        <ScrollText />
        <span>Review</span> <small>{left > 0 ? `${left} still open` : "Ready to play"}</small>
      </button>
    </nav>
  );
}
