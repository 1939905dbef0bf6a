import { Check, ChevronLeft, ChevronUp, Circle, CircleDashed, ScrollText } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Schema } from "../client";

type Props = { steps: Schema<"Step">[]; open: string; onOpen: (title: string) => void };

/** The steps, with what is chosen in each. The review has no title. A phone shows a bar of progress, which unfolds them. */
export function Steps({ steps, open, onOpen }: Props) {
  const [unfolded, setUnfolded] = useState(false);
  const left = steps.filter(({ done }) => !done).length;
  const previous = open ? steps[steps.findIndex(({ title }) => title === open) - 1] : steps.at(-1);
  function go(title: string) {
    setUnfolded(false);
    onOpen(title);
  }
  return (
    <nav class="builder-nav" aria-label="Steps">
      <div class="steps" data-unfolded={unfolded}>
        {steps.map(({ title, done, optional, summary }) => (
          <button
            key={title}
            type="button"
            data-done={done && !optional}
            aria-pressed={title === open}
            onClick={() => go(title)}
          >
            {optional ? <CircleDashed /> : done ? <Check aria-label="done" /> : <Circle />}
            <span>{title}</span> <small class="clipped">{optional ? "Optional" : summary}</small>
          </button>
        ))}
        <button type="button" aria-pressed={open === ""} onClick={() => go("")}>
          <ScrollText />
          <span>Review</span> <small class="clipped">The whole sheet</small>
        </button>
      </div>
      <div class="builder-progress">
        <button
          type="button"
          class="icon plain"
          aria-label="Previous step"
          disabled={!previous}
          onClick={() => previous && go(previous.title)}
        >
          <ChevronLeft />
        </button>
        <button type="button" class="plain" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          <span class="segments">
            {steps.map(({ title, done, optional }) => (
              <i key={title} data-done={done && !optional} data-optional={optional} data-open={title === open} />
            ))}
          </span>
          Steps <small>{left > 0 ? `${left} left` : "all done"}</small> <ChevronUp />
        </button>
      </div>
    </nav>
  );
}
