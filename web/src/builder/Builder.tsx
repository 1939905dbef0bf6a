import { Check, ChevronLeft } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api, call, newID } from "../client";
import { encodeText } from "../files";
import { useTable } from "../table/connection";
import { Meters } from "../table/Meters";
import { Sheet } from "../table/Sheet";
import { useAction } from "../ui/hooks";
import { Problem, sentence } from "../ui/Problem";
import { useDraft } from "./draft";
import { Questions } from "./Questions";

export function Builder({ character, onClose }: { character: number; onClose: () => void }) {
  const { connection } = useTable();
  const { builder, error, pending, answer, forget, settled } = useDraft(character);
  const [open, setOpen] = useState("Name");
  const save = useAction(async () => {
    const draft = await settled();
    if (character) {
      const request = { params: connection.characterParams(character), body: { id: newID(), draft } };
      await call(() => api.PUT("/api/v1/campaigns/{campaign}/characters/{character}", request));
    } else {
      await connection.add([encodeText("", draft)], false);
    }
    forget();
    onClose();
  });
  const steps = builder?.steps ?? [];
  const step = steps.find(({ title }) => title === open);
  const next = step && steps[steps.indexOf(step) + 1];
  const card = builder?.sheet.card;
  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    strip.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [open]);

  return (
    <div class="builder" aria-busy={pending > 0} data-reviewing={!step}>
      <header class="bar">
        <button type="button" class="icon" aria-label="Back to the table" onClick={onClose}>
          <ChevronLeft />
        </button>
        <div class="titles">
          <h1>{card?.name}</h1>
          <p>{card?.subtitle}</p>
        </div>
        <button type="button" class="primary" disabled={!builder || save.busy} onClick={() => save.run()}>
          Save
        </button>
        {card?.meters && <Meters meters={card.meters} />}
        <nav ref={strip} class="steps" aria-label="Steps">
          {steps.map(({ title, done, summary }) => (
            <button key={title} type="button" aria-pressed={title === open} onClick={() => setOpen(title)}>
              {title} {done && <Check aria-label="done" />}
              <small>{summary}</small>
            </button>
          ))}
          <button type="button" class="review" aria-pressed={!step} onClick={() => setOpen("")}>
            Review <small>The whole sheet</small>
          </button>
        </nav>
      </header>
      <main key={open} class="stack">
        <Problem error={save.error ?? error} />
        {builder?.illegal?.map((fault) => (
          <p key={fault} class="problem">
            {sentence(fault)}
          </p>
        ))}
        {step && <Questions step={step} onAnswer={answer} />}
        {step && (
          <button type="button" onClick={() => setOpen(next?.title ?? "")}>
            Next: {next?.title ?? "Review"}
          </button>
        )}
      </main>
      <aside class="stack" aria-label="The sheet so far">
        {builder?.missing && (
          <div class="notice">
            Still to do, now or after saving:
            <ul>
              {builder.missing.map((gap) => (
                <li key={gap}>{sentence(gap)}</li>
              ))}
            </ul>
          </div>
        )}
        {builder && <Sheet sheet={builder.sheet} explained />}
        <button
          type="button"
          onClick={() => {
            forget();
            answer();
          }}
        >
          {character ? "Discard these changes" : "Start again"}
        </button>
      </aside>
    </div>
  );
}
