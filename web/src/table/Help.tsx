import { api, call } from "../client";
import { Dialog } from "../ui/Dialog";
import { useLoad } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { useTable } from "./connection";
import { shortcuts } from "./shortcuts";

export function Help({ onClose }: { onClose: () => void }) {
  const { params } = useTable().connection;
  const { data, error } = useLoad(() => call(() => api.GET("/api/v1/campaigns/{campaign}/usages", { params })), []);
  return (
    <Dialog title="Keys and play lines" onClose={onClose}>
      <dl class="keys">
        {Object.entries(shortcuts).map(([key, does]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <Problem error={error} />
      <p class="quiet">
        Tab takes a suggestion. Real dice follow a colon, as in ": 7 3". With no colon, Referee rolls.
      </p>
      {data?.map((usage) => (
        <code key={usage}>{usage}</code>
      ))}
    </Dialog>
  );
}
