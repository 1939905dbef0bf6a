import { useEffect, useState } from "preact/hooks";
import { api, call } from "../client";
import { encode } from "../files";
import type { Connection } from "../table/connection";

/** Returns an address for the picture under the map. An image cannot send the secret, so it is fetched. */
export function usePicture(connection: Connection, id: string | undefined): string | undefined {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    let wanted = true;
    setAddress(undefined);
    if (id) {
      connection.picture(id).then(
        (found) => wanted && setAddress(found),
        () => undefined, // the grid works without it
      );
    }
    return () => {
      wanted = false;
    };
  }, [connection, id, connection.online.value]);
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
