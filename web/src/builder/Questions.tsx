import { useState } from "preact/hooks";
import type { Schema } from "../client";
import { matches, Search } from "../ui/Search";
import { Stepper } from "../ui/Stepper";
import type { Draft } from "./draft";

const searchFrom = 25;

export function Questions({ step, draft }: { step: Schema<"Step">; draft: Draft }) {
  const [search, setSearch] = useState("");
  const questions = step.questions ?? [];
  const size = questions.reduce((total, question) => total + (question.picks?.length ?? 1), 0);
  return (
    <section class="panel stack" aria-label={step.title}>
      <div class="spread">
        <h2>{step.title}</h2>
        <b class="quiet">{step.summary}</b>
      </div>
      {size >= searchFrom && <Search value={search} onInput={setSearch} />}
      {questions
        .filter((question) => question.kind !== "counter" || matches(search, question.label))
        .map((question) => (
          <Question key={question.key} question={question} search={search} draft={draft} />
        ))}
    </section>
  );
}

type Props = { question: Schema<"Question">; search: string; draft: Draft };

function Question({ question, search, draft }: Props) {
  const { key, label, help } = question;
  if (question.kind === "counter") {
    return (
      <div class="spread counter" data-taken={Boolean(question.value)}>
        <span>
          {label} <small>{help}</small>
        </span>
        <Stepper
          label={label}
          value={question.value ?? 0}
          min={question.min ?? 0}
          max={question.max ?? 0}
          onStep={(change) => draft.change({ question: key, answer: String(change) })}
        />
      </div>
    );
  }
  if (question.kind === "picks") {
    const picks = question.picks ?? [];
    const few = picks.length < searchFrom / 4;
    return (
      <fieldset class="field">
        <legend>
          {label} <small>{help}</small>
        </legend>
        <div class={picks.some((pick) => pick.help) ? "picks" : "chips"} data-long={picks.length >= searchFrom / 2}>
          {picks
            .filter((pick) => few || pick.chosen || matches(search, pick.label))
            .map((pick) => (
              <button
                key={pick.value}
                type="button"
                class="chip"
                aria-pressed={pick.chosen}
                onClick={() => draft.change({ question: key, answer: pick.value })}
              >
                {pick.label} {pick.help && <small>{pick.help}</small>}
              </button>
            ))}
          {picks.length === 0 && <p class="quiet">There is none to choose in this genre.</p>}
        </div>
      </fieldset>
    );
  }
  return <Typed question={question} draft={draft} />;
}

/** Text is sent when its field is left. Until then it is the typist's, whatever the server says meanwhile. */
function Typed({ question, draft }: Omit<Props, "search">) {
  const typed = draft.work.value.typed[question.key];
  const Box = question.kind === "notes" ? "textarea" : "input";
  const send = () => {
    if (typed !== undefined) draft.change({ question: question.key, answer: typed });
  };
  return (
    <div class="field">
      <label for={question.key}>
        {question.label} <small>{question.help}</small>
      </label>
      <Box
        id={question.key}
        value={typed ?? question.text ?? ""}
        onInput={(event: { currentTarget: { value: string } }) => draft.type(question.key, event.currentTarget.value)}
        onBlur={send}
        onKeyDown={(event: KeyboardEvent) => event.key === "Enter" && Box === "input" && send()}
      />
    </div>
  );
}
