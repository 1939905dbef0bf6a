import { useState } from "preact/hooks";
import { api, call } from "../client";
import { Dialog } from "../ui/Dialog";
import { useLoad } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { useTable } from "./connection";

const mostShown = 30;

export function Lookup({ onClose }: { onClose: () => void }) {
  const { connection } = useTable();
  const [words, setWords] = useState("");
  const { data, error, fresh } = useLoad(async () => {
    if (!words.trim()) return undefined;
    return call(() =>
      api.GET("/api/v1/campaigns/{campaign}/articles", { params: { ...connection.params, query: { words } } }),
    );
  }, [words]);

  return (
    <Dialog title="Look up" onClose={onClose}>
      <input
        type="search"
        aria-label="Words to look up"
        placeholder="A skill, weapon, ability, injury…"
        maxLength={200}
        autofocus
        value={words}
        onInput={(event) => setWords(event.currentTarget.value)}
      />
      <Problem error={error} />
      <div class="articles">
        {data?.slice(0, mostShown).map((article) => (
          <article key={`${article.kind}/${article.name}`}>
            <b>{article.name}</b>{" "}
            <small class="quiet">
              {[article.kind, ...(article.facts ?? []), ...(article.enforced ? ["enforced"] : [])].join(" · ")}
            </small>
            {article.text && <p>{article.text}</p>}
            {article.reminder && (
              <p>
                <span class="tag">Reminder</span> {article.reminder}
              </p>
            )}
          </article>
        ))}
        {data && data.length > mostShown && (
          <p class="quiet">{data.length - mostShown} more. Add a word to narrow them down.</p>
        )}
        {fresh && data?.length === 0 && <p class="quiet">Nothing has all of those words.</p>}
      </div>
    </Dialog>
  );
}
