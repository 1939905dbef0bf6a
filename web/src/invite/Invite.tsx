import { useState } from "preact/hooks";
import { api, call } from "../client";
import { useTable } from "../table/connection";
import { Dialog } from "../ui/Dialog";
import { useLoad } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { Link, QR } from "./Link";
import { NewBot } from "./NewBot";
import { Permissions } from "./Permissions";
import { Renew } from "./Renew";
import { FreedSeat, renewSeat, SeatInUse, ShowCode } from "./Seats";

export function Invite({ onClose }: { onClose: () => void }) {
  const { connection, view } = useTable();
  const [renewals, setRenewals] = useState(0);
  const params = { ...connection.params, query: { base: location.origin } };
  const { data, error } = useLoad(
    () => call(() => api.GET("/api/v1/campaigns/{campaign}/invitation", { params })),
    [renewals],
  );
  const renewed = () => setRenewals((n) => n + 1);
  const renewScreen = () => renewSeat(connection.id, "screen").then(renewed);
  const renewJoin = () =>
    call(() => api.POST("/api/v1/campaigns/{campaign}/invitation/secret", { params: connection.params })).then(renewed);

  return (
    <Dialog title="Invite players" onClose={onClose}>
      <Problem error={error} />
      {data && (
        <>
          <div class="invitation">
            {data.reachable && <QR rows={data.qr ?? []} of="the join link" />}
            <div class="stack">
              {data.reachable ? (
                <p>
                  <b class="display">Scan to join.</b> Each player then takes a character, builds one or brings one.
                </p>
              ) : (
                <p class="notice">Only this computer can open the link. For phones, start Referee with --lan.</p>
              )}
              <Link label="Join link" link={data.link}>
                <Renew what="the join link" consequence="Those who have a seat keep it." onRenew={renewJoin} />
              </Link>
            </div>
          </div>
          <h3 class="dialog-part">What players may do</h3>
          <Permissions />
          <h3 class="dialog-part">Screens and seats</h3>
          <Link label="Shared screen: no secrets, and no controls" link={data.screen}>
            <ShowCode seat="screen" of="the shared screen's link" />
            <Renew
              what="the shared screen's link"
              consequence="A screen that shows it goes blank."
              onRenew={renewScreen}
            />
          </Link>
          {view.players?.map((player) => (
            <SeatInUse key={player.seat} player={player} base={data.link.replace(/#.*/, "")} />
          ))}
          {view.freed?.map((player) => (
            <FreedSeat key={player.seat} player={player} />
          ))}
          <NewBot />
        </>
      )}
    </Dialog>
  );
}
