import { type Signal, signal } from "@preact/signals";
import { useContext, useEffect } from "preact/hooks";
import { api, call } from "../client";
import { decode } from "../files";
import { tableContext } from "../table/connection";

type Portrait = { address: Signal<string | undefined>; asked: boolean };

/** A picture's id is its hash, so an address never goes out of date. Portraits are small enough to keep. */
const portraits = new Map<string, Portrait>();

function portraitWith(id: string): Portrait {
  const portrait = portraits.get(id) ?? { address: signal(undefined), asked: false };
  portraits.set(id, portrait);
  return portrait;
}

/** An image cannot send the secret, so its data is fetched. */
async function load(campaign: string, picture: string) {
  const portrait = portraitWith(picture);
  if (portrait.asked) return;
  portrait.asked = true;
  const request = { params: { path: { campaign, picture } } };
  const get = () => api.GET("/api/v1/campaigns/{campaign}/portraits/{picture}", request);
  const found = await call(get).catch(() => undefined); // initials do until it can be had
  if (found?.data) portrait.address.value = URL.createObjectURL(decode(found.data, found.type));
  else portrait.asked = false;
}

/**
 * Returns the address of a card's portrait, once it has come. One that is missing is asked for again after each change.
 * The campaign need be given only away from a table.
 */
export function usePortrait(card: { portrait?: string }, campaign?: string): string | undefined {
  const table = useContext(tableContext);
  const from = campaign ?? table?.connection.id;
  const id = card.portrait;
  useEffect(() => {
    if (from && id) load(from, id);
  }, [from, id, table?.view.seq]);
  return id ? portraitWith(id).address.value : undefined;
}
