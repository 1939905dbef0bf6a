import { clamp } from "../clamp";
export type Size = { width: number; height: number };

/** A square part of a picture. Its centre is in the picture's pixels, and at zoom 1 it is as large as fits. */
export type Crop = { x: number; y: number; zoom: number };

export const mostZoom = 6;

export const sideOf = (picture: Size, crop: Crop) => Math.min(picture.width, picture.height) / crop.zoom;

/** A face is usually near the top of a tall picture. */
export const firstCrop = (picture: Size) => within(picture, { x: picture.width / 2, y: picture.height / 3, zoom: 1 });

/** Drags the picture by fractions of the frame's side. */
export function dragged(picture: Size, crop: Crop, right: number, down: number): Crop {
  const side = sideOf(picture, crop);
  return within(picture, { ...crop, x: crop.x - right * side, y: crop.y - down * side });
}

export function zoomed(picture: Size, crop: Crop, zoom: number): Crop {
  return within(picture, { ...crop, zoom: clamp(zoom, 1, mostZoom) });
}

function within(picture: Size, crop: Crop): Crop {
  const half = sideOf(picture, crop) / 2;
  return { ...crop, x: clamp(crop.x, half, picture.width - half), y: clamp(crop.y, half, picture.height - half) };
}

/** Draws a crop in the middle of a square canvas, where it takes a share of the side. */
export function paint(canvas: HTMLCanvasElement, picture: ImageBitmap, crop: Crop, share: number) {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("this browser cannot draw the picture; try another");
  const scale = (canvas.width * share) / sideOf(picture, crop);
  const middle = canvas.width / 2;
  const box = [
    middle - crop.x * scale,
    middle - crop.y * scale,
    picture.width * scale,
    picture.height * scale,
  ] as const;
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "white"; // a JPEG would make black of whatever is transparent
  pen.fillRect(...box);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, ...box);
}

/** Returns a crop as a small JPEG, in a data address. */
export function cutOut(picture: ImageBitmap, crop: Crop): string {
  const side = 256;
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  paint(canvas, picture, crop, 1);
  return canvas.toDataURL("image/jpeg", 0.85);
}
