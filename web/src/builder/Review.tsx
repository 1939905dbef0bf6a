import { Check, ChevronRight } from "lucide-preact";
import type { Schema } from "../client";
import { sentence } from "../ui/Problem";
import type { Draft } from "./draft";
import { Preview } from "./Preview";

type Props = { builder: Schema<"Builder">; draft: Draft; editing: boolean; onOpen: (title: string) => void };

/** What is left to choose, and the whole sheet. */
export function Review({ builder, draft, editing, onOpen }: Props) {
  const left = builder.steps?.filter(({ done }) => !done) ?? [];
  const finished = draft.work.value.unfinished !== undefined;
  const ready = left.length === 0 && !builder.missing && !builder.illegal;
  return (
    <>
      <section class="builder-verdict stack" data-ready={ready}>
        <div class="spread">
          <h2>
            {ready && <Check />} {ready ? "Ready to play" : "Still to do"}
          </h2>
          {finished && (
            <button type="button" onClick={() => draft.unfinish()}>
              Take it back
            </button>
          )}
        </div>
        {finished && <p class="quiet">Referee chose what you had not. You can change any of it.</p>}
        {builder.missing && (
          <p class="quiet">{builder.missing.map(sentence).join(" ")} You can also save now, and choose later.</p>
        )}
        {left.map(({ title, summary }) => (
          <button key={title} type="button" class="builder-todo" onClick={() => onOpen(title)}>
            {title} <small class="quiet clipped">{summary}</small> <ChevronRight />
          </button>
        ))}
      </section>
      <Preview sheet={builder.sheet} explained />
      <Discard draft={draft} editing={editing} />
    </>
  );
}

export function Discard({ draft, editing }: Pick<Props, "draft" | "editing">) {
  return (
    <div class="chips">
      <button type="button" onClick={() => draft.discard()}>
        {editing ? "Discard these changes" : "Start again"}
      </button>
      {draft.discarded.value && (
        <button type="button" onClick={() => draft.bringBack()}>
          Bring back the earlier draft
        </button>
      )}
    </div>
  );
}
