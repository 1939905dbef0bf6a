import { ChevronDown } from "lucide-preact";
import type { Schema } from "../client";
import type { Answer } from "./answers";
import { Links } from "./Links";

type Props = { answer: Answer; menu: Schema<"Option">[]; onClose: () => void };

function Body({ answer, menu, onClose }: Props) {
  return (
    <>
      <p>{answer.text}</p>
      {answer.links && (
        <div class="chips small">
          <Links links={answer.links} menu={menu} onLeave={onClose} />
        </div>
      )}
    </>
  );
}

/** An answer among the results of a search. */
export function AnswerCard(props: Props) {
  return (
    <article class="found-card" tabIndex={-1}>
      <b>How do I {props.answer.name}</b>
      <Body {...props} />
    </article>
  );
}

/** A question that unfolds to show its answer. */
export function Question(props: Props) {
  return (
    <details class="help-question" name="help">
      <summary>
        How do I {props.answer.name} <ChevronDown />
      </summary>
      <div>
        <Body {...props} />
      </div>
    </details>
  );
}
