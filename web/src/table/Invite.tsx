import { useState } from "preact/hooks";
import { api, call, type Schema } from "../client";
import { Dialog } from "../ui/Dialog";
import { LineForm } from "../ui/Form";
import { useAction, useLoad } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { useTable } from "./connection";

export function Invite({ onClose }: { onClose: () => void }) {
  const { connection, view } = useTable();
  const [renewals, setRenewals] = useState(0);
  const params = { ...connection.params, query: { base: location.origin } };
  const { data, error } = useLoad(
    () => call(() => api.GET("/api/v1/campaigns/{campaign}/invitation", { params })),
    [renewals],
  );
  const renewed = () => setRenewals((n) => n + 1);
  const renewScreen = useAction(() => renew(connection.id, "screen").then(renewed));
  const renewJoin = useAction(() =>
    call(() => api.POST("/api/v1/campaigns/{campaign}/invitation/secret", { params: connection.params })).then(renewed),
  );

  return (
    <Dialog title="Invite players" onClose={onClose}>
      <Problem error={error ?? renewJoin.error ?? renewScreen.error} />
      {data && (
        <>
          {data.reachable ? (
            <QR rows={data.qr ?? []} />
          ) : (
            <p class="notice">Only this computer can open the link. For phones, start Referee with --lan.</p>
          )}
          <div class="beside">
            <Link label="Join link" link={data.link} />
            <button type="button" title={renewing} onClick={renewJoin.run}>
              Renew
            </button>
          </div>
          <div class="beside">
            <Link label="Shared screen: no secrets, and no controls" link={data.screen} />
            <button type="button" title={renewing} onClick={renewScreen.run}>
              Renew
            </button>
          </div>
          {view.players?.map((player) => (
            <Holder key={player.seat} player={player} base={data.link.replace(/#.*/, "")} />
          ))}
          <NewBot />
        </>
      )}
    </Dialog>
  );
}

const renewing = "Make a new link. The old one stops working";

const ofSeat = (campaign: string, seat: string) => ({ params: { path: { campaign, seat } } });

const renew = (campaign: string, seat: string) =>
  call(() => api.POST("/api/v1/campaigns/{campaign}/seats/{seat}/secret", ofSeat(campaign, seat)));

function Holder({ player, base }: { player: Schema<"Player">; base: string }) {
  const { connection } = useTable();
  const [asked, setAsked] = useState(false);
  const relink = useAction(() => renew(connection.id, player.seat));
  const free = useAction(() =>
    call(() => api.DELETE("/api/v1/campaigns/{campaign}/seats/{seat}", ofSeat(connection.id, player.seat))),
  );
  return (
    <>
      <div class="beside">
        {player.bot ? (
          <Link label={`Token of ${player.bot}`} link={player.secret} />
        ) : (
          <Link
            label={`Seat of ${player.characters?.join(", ") || "someone with no character"}`}
            link={`${base}#${player.secret}`}
          />
        )}
        {!asked && (
          <button type="button" title={renewing} onClick={relink.run}>
            Renew
          </button>
        )}
        <button type="button" onBlur={() => setAsked(false)} onClick={() => (asked ? free.run() : setAsked(true))}>
          {asked ? "Free it and erase its notes" : "Free it"}
        </button>
      </div>
      <Problem error={relink.error ?? free.error} />
    </>
  );
}

function NewBot() {
  const { params } = useTable().connection;
  const [name, setName] = useState("");
  const add = useAction(async () => {
    await call(() => api.POST("/api/v1/campaigns/{campaign}/bots", { params, body: { name: name.trim() } }), 0);
    setName("");
  });
  return (
    <details>
      <summary>Add a bot</summary>
      <div class="stack">
        <p class="quiet">
          Its token sees and plays as you do, in this campaign alone. See{" "}
          <a href="/api/" target="_blank" rel="noreferrer">
            the API
          </a>
          .
        </p>
        <LineForm
          label="Name of the bot"
          value={name}
          action="Make a token"
          disabled={add.busy}
          onInput={setName}
          onSubmit={add.run}
        />
        <Problem error={add.error} />
      </div>
    </details>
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
