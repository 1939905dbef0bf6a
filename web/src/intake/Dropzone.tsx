import { useState } from "preact/hooks";
import { AddFiles } from "./AddFiles";
import { useOffers } from "./offers";

/** Opens the preview for whatever is dropped or pasted on the table. */
export function Dropzone() {
  const [offered, setOffered] = useState<File[]>();
  const dragging = useOffers(setOffered);
  if (offered) return <AddFiles offered={offered} onClose={() => setOffered(undefined)} />;
  return dragging ? <div class="dropzone">Drop to see who is in these files</div> : null;
}
