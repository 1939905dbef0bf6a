import { QrCode } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call, type Schema } from "../client";
import { useTable } from "../table/connection";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { useAction, useLoad } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { Link, QR } from "./Link";
import { Renew } from "./Renew";

const ofSeat = (campaign: string, seat: string) => ({ params: { path: { campaign, seat } } });

export const renewSeat = (campaign: string, seat: string) =>
  call(() => api.POST("/api/v1/campaigns/{campaign}/seats/{seat}/secret", ofSeat(campaign, seat)), 0);

const holderOf = ({ bot, characters }: Schema<"Player">) =>
  bot || characters?.join(", ") || "someone with no character";

/** The seat of a player or a bot. Base is the address that its secret goes after. */
export function SeatInUse({ player, base }: { player: Schema<"Player">; base: string }) {
  const { connection } = useTable();
  const [freeing, setFreeing] = useState(false);
  const { seat, secret, bot } = player;
  const holder = holderOf(player);
  const what = `the ${bot ? "token" : "link"} of ${holder}`;
  const free = () => call(() => api.DELETE("/api/v1/campaigns/{campaign}/seats/{seat}", ofSeat(connection.id, seat)));
  return (
    <Link label={`${bot ? "Token" : "Seat"} of ${holder}`} link={bot ? secret : `${base}#${secret}`}>
      {!bot && <ShowCode seat={seat} of={what} />}
      <Renew
        what={what}
        consequence="Whoever uses it is shut out until you give them the new one."
        onRenew={() => renewSeat(connection.id, seat)}
      />
      <button type="button" onClick={() => setFreeing(true)}>
        Free the seat
      </button>
      {freeing && (
        <Confirm
          title={`Free the seat of ${holder}?`}
          action="Free it"
          onConfirm={free}
          onClose={() => setFreeing(false)}
        >
          <p>
            {bot
              ? "Its token stops working."
              : "Its link stops working, and its characters can be taken by others. Its notes are kept, and you can hand it back."}
          </p>
        </Confirm>
      )}
    </Link>
  );
}

export function FreedSeat({ player }: { player: Schema<"Player"> }) {
  const { connection } = useTable();
  const restore = useAction(() => renewSeat(connection.id, player.seat));
  return (
    <>
      <div class="spread">
        <span>Freed seat of {holderOf(player)}</span>
        <button type="button" disabled={restore.busy} onClick={() => restore.run()}>
          Hand it back
        </button>
      </div>
      <Problem error={restore.error} />
    </>
  );
}

type CodeProps = { seat: string; of: string };

export function ShowCode({ seat, of }: CodeProps) {
  const [shown, setShown] = useState(false);
  return (
    <>
      <button type="button" aria-label={`QR code of ${of}`} onClick={() => setShown(true)}>
        <QrCode /> QR code
      </button>
      {shown && <Code seat={seat} of={of} onClose={() => setShown(false)} />}
    </>
  );
}

function Code({ seat, of, onClose }: CodeProps & { onClose: () => void }) {
  const { id } = useTable().connection;
  const params = { path: { campaign: id, seat }, query: { base: location.origin } };
  const { data, error } = useLoad(
    () => call(() => api.GET("/api/v1/campaigns/{campaign}/seats/{seat}/link", { params })),
    [seat],
  );
  return (
    <Dialog title={`Scan ${of}`} onClose={onClose}>
      <Problem error={error} />
      {data && <QR rows={data.qr ?? []} of={of} />}
    </Dialog>
  );
}
