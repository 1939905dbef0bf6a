import type { Schema } from "../client";
import { sentence } from "../ui/Problem";
import type { Action } from "./actions";

type Props = {
  article: Schema<"Article">;
  /** The ways to use or buy what it describes. */
  actions?: Action[];
  take?: (action: Action) => (() => void) | undefined;
};

const mostActions = 3;

function labelOf({ name, chosen }: Action): string {
  if (!chosen.preset) return `Use ${name}`;
  if (chosen.option.id === "buy") return `Buy ${name}`;
  return chosen.option.label;
}

/** An entry of the campaign's content, such as a weapon, an ability or an injury. */
export function Article({ article, actions = [], take }: Props) {
  const shown = actions.slice(0, mostActions);
  const reasons = new Set(shown.flatMap(({ refused }) => refused ?? []));
  return (
    <article class="found-card" aria-label={article.name} tabIndex={-1}>
      <header>
        <b>{article.name}</b> <small>{[article.kind, ...(article.enforced ? ["enforced"] : [])].join(" · ")}</small>
      </header>
      {article.facts && <p class="found-facts">{article.facts.join(" · ")}</p>}
      {article.text && <p>{article.text}</p>}
      {article.reminder && (
        <p>
          <span class="tag">Reminder</span> {article.reminder}
        </p>
      )}
      {shown.length > 0 && (
        <div class="chips small">
          {shown.map((action) => {
            const run = take?.(action);
            return (
              <button
                key={action.key}
                type="button"
                aria-disabled={!run}
                data-refused={Boolean(action.refused)}
                onClick={run}
              >
                {labelOf(action)}
              </button>
            );
          })}
        </div>
      )}
      {[...reasons].map((reason) => (
        <small key={reason}>{sentence(reason)}</small>
      ))}
    </article>
  );
}
