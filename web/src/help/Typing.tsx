import { ChevronDown } from "lucide-preact";
import { api, call } from "../client";
import { useTable } from "../table/connection";
import { shortcuts } from "../table/shortcuts";
import { useLoad } from "../ui/hooks";
import { Problem } from "../ui/Problem";

/** The keyboard's shortcuts, and the grammar of play lines. */
export function Typing() {
  const { params } = useTable().connection;
  const { data, error } = useLoad(() => call(() => api.GET("/api/v1/campaigns/{campaign}/usages", { params })), []);
  return (
    <section class="found-group" aria-label="Keys and play lines">
      <h3>Keys and play lines</h3>
      <dl class="help-keys">
        {Object.entries(shortcuts).map(([key, does]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <details class="help-question" name="help">
        <summary>
          Every line that you can type <ChevronDown />
        </summary>
        <div>
          <p>
            Type these in the command box. Tab takes a suggestion. Real dice follow a colon, as in ": 7 3". With no
            colon, Referee rolls.
          </p>
          <Problem error={error} />
          {data?.map((usage) => (
            <code key={usage}>{usage}</code>
          ))}
        </div>
      </details>
    </section>
  );
}
