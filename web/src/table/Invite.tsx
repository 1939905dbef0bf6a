import { api, call } from "../client";
import { Dialog } from "../ui/Dialog";
import { useLoad } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { useTable } from "./connection";

export function Invite({ onClose }: { onClose: () => void }) {
  const { connection, view, attempt } = useTable();
  const params = { ...connection.params, query: { base: location.origin } };
  const { data, error } = useLoad(() => call(() => api.GET("/api/v1/campaigns/{campaign}/invitation", { params })), []);
  const free = (seat: string) =>
    call(() =>
      api.DELETE("/api/v1/campaigns/{campaign}/seats/{seat}", { params: { path: { campaign: connection.id, seat } } }),
    );

  return (
    <Dialog title="Invite players" onClose={onClose}>
      <Problem error={error} />
      {data && (
        <>
          {data.reachable ? (
            <QR rows={data.qr ?? []} />
          ) : (
            <p class="notice">Only this computer can open the link. For phones, start Referee with --lan.</p>
          )}
          <Link label="Join link" link={data.link} />
          <Link label="Shared screen: no secrets, and no controls" link={data.screen} />
          {view.players?.map((player) => (
            <div key={player.seat} class="seat">
              <Link
                label={`Seat of ${player.characters?.join(", ") || "someone with no character"}`}
                link={data.link.replace(/#.*/, `#${player.secret}`)}
              />
              <button type="button" onClick={() => attempt(() => free(player.seat))}>
                Free it
              </button>
            </div>
          ))}
        </>
      )}
    </Dialog>
  );
}

/** A page on plain HTTP has no clipboard to write to, so the link selects itself for copying. */
function Link({ label, link }: { label: string; link: string }) {
  return (
    <label class="field">
      <span>{label}</span>
      <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
    </label>
  );
}

function QR({ rows }: { rows: string[] }) {
  const modules = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${rows.length} ${rows.length}`} role="img" aria-label="QR code of the join link">
      <path d={modules.join("")} />
    </svg>
  );
}
