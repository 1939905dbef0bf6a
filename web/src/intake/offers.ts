import { useEffect, useRef, useState } from "preact/hooks";
import { base64, type Schema } from "../client";

const largestUpload = 100 << 20;

/** Text goes as a file, under the name that messages call it by. */
export const typed = (text: string) => ({ name: "your text", data: base64(new TextEncoder().encode(text)) });
const pasted = (text: string) => new File([text], "pasted text");

/** A reader writes base64 far more quickly than a script can. */
function encode(file: File): Promise<Schema<"File">> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: String(reader.result).split(";base64,")[1] ?? "" });
    reader.onerror = () =>
      reject(
        new Error(
          `${file.name} is a folder, or has changed; choose the files in it. From a Foundry pack, export the actors first`,
        ),
      );
    reader.readAsDataURL(file);
  });
}

/** Adds files to those chosen so far. One with the same name is replaced, as it is once it has been mended. */
export async function gather(chosen: Schema<"File">[], offered: File[]): Promise<Schema<"File">[]> {
  const kept = chosen.filter(({ name }) => !offered.some((file) => file.name === name));
  const size = [...kept.map(({ data }) => (data.length * 3) / 4), ...offered.map((file) => file.size)];
  if (size.reduce((sum, bytes) => sum + bytes, 0) > largestUpload) {
    throw new Error(`the files come to over ${largestUpload >> 20} MB, which is the limit; choose fewer at a time`);
  }
  return [...kept, ...(await Promise.all(offered.map(encode)))];
}

/**
 * Takes files that are dropped anywhere, and whatever is pasted outside a field. It reports whether files
 * are being dragged. A listener that goes first takes them from any other.
 */
export function useOffers(take: (files: File[]) => void, first = false): boolean {
  const [dragging, setDragging] = useState(false);
  const latest = useRef(take);
  latest.current = take;
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: first };
    const claim = (event: Event) => !event.defaultPrevented && (event.preventDefault() ?? true);
    const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") === true;
    addEventListener("dragover", (event) => setDragging(hasFiles(event) && claim(event)), options);
    addEventListener("dragleave", (event) => event.relatedTarget || setDragging(false), options);
    addEventListener(
      "drop",
      (event) => {
        setDragging(false);
        if (!first && isFileField(event.target)) return;
        if (hasFiles(event) && claim(event)) latest.current([...(event.dataTransfer?.files ?? [])]);
      },
      options,
    );
    addEventListener(
      "paste",
      (event) => {
        if (event.target instanceof Element && event.target.matches("textarea, input:not([type=file])")) return;
        // A spreadsheet offers its cells both as text and as a picture.
        const text = event.clipboardData?.getData("text/plain");
        const files = text?.trim() ? [pasted(text)] : [...(event.clipboardData?.files ?? [])];
        if (files.length > 0 && claim(event)) latest.current(files);
      },
      options,
    );
    return () => listening.abort();
  }, [first]);
  return dragging;
}

/** A field for a pack or a picture keeps what is dropped on it. */
const isFileField = (target: EventTarget | null) => target instanceof HTMLInputElement && target.type === "file";
