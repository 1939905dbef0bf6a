import { Check, ChevronLeft } from "lucide-preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { api, call, newID } from "../client";
import { encodeText } from "../files";
import { useTable } from "../table/connection";
import { Meters } from "../table/Meters";
import { Sheet } from "../table/Sheet";
import { useBack } from "../ui/back";
import { useAction } from "../ui/hooks";
import { Problem, sentence } from "../ui/Problem";
import { Draft } from "./draft";
import { Questions } from "./Questions";

export function Builder({ character, onClose }: { character: number; onClose: () => void }) {
  const { connection, view } = useTable();
  const draft = useMemo(() => new Draft(connection, character), [connection, character]);
  const builder = draft.builder.value;
  const online = connection.online.value;
  const tableSeq = character ? view.seq : 0; // play changes only a character who is at the table
  useEffect(() => {
    if (online) draft.refresh();
  }, [draft, online, tableSeq]);
  useBack(onClose);
  const [open, setOpen] = useState("Name");
  const save = useAction(async () => {
    const file = await draft.finished();
    if (character) {
      const request = { params: connection.characterParams(character), body: { id: newID(), draft: file } };
      await call(() => api.PUT("/api/v1/campaigns/{campaign}/characters/{character}", request));
    } else {
      await connection.add([encodeText("", file)], false);
    }
    draft.forget();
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
    <div class="builder" aria-busy={draft.sending.value > 0} data-reviewing={!step}>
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
        {builder?.clashes ? (
          <Clashes
            clashes={builder.clashes}
            onKeep={(keep) => {
              save.dismiss();
              draft.change({ keep });
            }}
          />
        ) : (
          <Problem error={save.error ?? draft.error.value} />
        )}
        {!online && (
          <p class="notice">You are offline. What you do is kept on this device until the table can be reached.</p>
        )}
        {character > 0 && draft.resumed && <p class="quiet">The changes that you had not saved are back.</p>}
        {builder?.illegal?.map((fault) => (
          <p key={fault} class="problem">
            {sentence(fault)}
          </p>
        ))}
        {step && <Questions step={step} draft={draft} />}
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
        <div class="chips">
          <button type="button" onClick={() => draft.discard()}>
            {character ? "Discard these changes" : "Start again"}
          </button>
          {draft.discarded.value && (
            <button type="button" onClick={() => draft.bringBack()}>
              Bring back the earlier draft
            </button>
          )}
        </div>
      </aside>
    </div>
  );
}

function Clashes({ clashes, onKeep }: { clashes: string[]; onKeep: (side: "mine" | "theirs") => void }) {
  return (
    <div class="problem stack" role="alert">
      Someone else has changed the same things since you began.
      <ul>
        {clashes.map((clash) => (
          <li key={clash}>{sentence(clash)}</li>
        ))}
      </ul>
      <div class="chips">
        <button type="button" onClick={() => onKeep("mine")}>
          Keep mine
        </button>
        <button type="button" onClick={() => onKeep("theirs")}>
          Keep theirs
        </button>
      </div>
    </div>
  );
}
