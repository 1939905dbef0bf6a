import { effect } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { api, call } from "../client";
import { decode, encode } from "../files";
import type { Connection } from "../table/connection";

/** The picture under a table's map is fetched once, however many maps show it. */
const fetched = new WeakMap<Connection, Promise<string | undefined>>();

/** An image cannot send the secret, so its data is fetched. A picture that has been deleted gets no address. */
async function fetchAddress({ params }: Connection): Promise<string | undefined> {
  const { data, type } = await call(() => api.GET("/api/v1/campaigns/{campaign}/picture", { params }));
  return data ? URL.createObjectURL(decode(data, type)) : undefined;
}

function addressOf(connection: Connection, id: string): Promise<string | undefined> {
  const known = fetched.get(connection);
  if (known) return known;
  const address = fetchAddress(connection).catch(() => undefined); // the grid works without it
  fetched.set(connection, address);
  const forget = () => {
    stopWatching();
    if (fetched.get(connection) === address) fetched.delete(connection);
    address.then((found) => found && URL.revokeObjectURL(found));
  };
  // Once it is off the map it can be deleted, so an undo has to fetch it again.
  const stopWatching = effect(() => {
    if (connection.view.value?.scene.map?.picture !== id) queueMicrotask(forget);
  });
  address.then((found) => found ?? forget());
  return address;
}

/** Returns an address for the picture under the map. One that is missing is asked for again after each change. */
export function usePicture(connection: Connection, id: string | undefined): string | undefined {
  const [address, setAddress] = useState<string>();
  useEffect(() => setAddress(undefined), [id]);
  useEffect(() => {
    let wanted = true;
    if (id) addressOf(connection, id).then((found) => wanted && setAddress(found));
    return () => {
      wanted = false;
    };
  }, [connection, id, connection.online.value, connection.view.value?.seq]);
  return address;
}

const longestSide = 2400;

/** Shrinks a picture to what a phone can show, keeps it, and puts it under the map. */
export async function layPicture(connection: Connection, file: File) {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture that this browser can read; try a PNG or JPEG`);
  });
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const pen = canvas.getContext("2d");
  if (pen) {
    pen.fillStyle = "white"; // a JPEG would make black of whatever is transparent
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  }
  const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 });
  const body = await encode(new File([jpeg], file.name));
  const kept = await call(() => api.POST("/api/v1/campaigns/{campaign}/pictures", { params: connection.params, body }));
  await connection.play({ line: `picture "${kept.id}"` });
}
