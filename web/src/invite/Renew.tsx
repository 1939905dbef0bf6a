import { useState } from "preact/hooks";
import { Confirm } from "../ui/Confirm";

type Props = { what: string; consequence: string; onRenew: () => Promise<unknown> };

export function Renew({ what, consequence, onRenew }: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" aria-label={`Renew ${what}`} onClick={() => setAsking(true)}>
        Renew
      </button>
      {asking && (
        <Confirm title={`Renew ${what}?`} action="Renew it" onConfirm={onRenew} onClose={() => setAsking(false)}>
          <p>The old one stops working for good. {consequence}</p>
        </Confirm>
      )}
    </>
  );
}
