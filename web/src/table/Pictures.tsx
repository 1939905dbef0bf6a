import { useState } from "preact/hooks";
import { api, call, type Schema } from "../client";
import { Confirm } from "../ui/Confirm";
import { Dialog } from "../ui/Dialog";
import { useLoad } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { useTable } from "./connection";

/** The pictures that the campaign keeps, of which the GM may delete those that no map or character has. */
export function Pictures({ onClose }: { onClose: () => void }) {
  const { connection, view } = useTable();
  const { params } = connection;
  const [deletions, setDeletions] = useState(0);
  const { data: pictures, error } = useLoad(
    () => call(() => api.GET("/api/v1/campaigns/{campaign}/pictures", { params })),
    [view.seq, deletions],
  );
  return (
    <Dialog title="Pictures" onClose={onClose}>
      <Problem error={error} />
      {pictures?.length === 0 && <p class="quiet">There are none. Pictures of maps and portraits are kept here.</p>}
      <div class="pictures">
        {pictures?.map((picture, i) => (
          <Picture
            key={picture.id}
            name={`Picture ${i + 1}`}
            picture={picture}
            onDeleted={() => setDeletions((count) => count + 1)}
          />
        ))}
      </div>
    </Dialog>
  );
}

const sizeOf = (bytes: number) =>
  bytes < 1 << 20 ? `${Math.ceil(bytes / 1024)} KB` : `${(bytes / (1 << 20)).toFixed(1)} MB`;

type PictureProps = { name: string; picture: Schema<"ListedPicture">; onDeleted: () => void };

function Picture({ name, picture, onDeleted }: PictureProps) {
  const { connection } = useTable();
  const params = { path: { campaign: connection.id, picture: picture.id } };
  const [deleting, setDeleting] = useState(false);
  const { data: address, error } = useLoad(async () => {
    const { type, data } = await call(() => api.GET("/api/v1/campaigns/{campaign}/pictures/{picture}", { params }));
    return `data:${type};base64,${data}`;
  }, []);
  async function remove() {
    await call(() => api.DELETE("/api/v1/campaigns/{campaign}/pictures/{picture}", { params }), 0);
    setDeleting(false);
    onDeleted();
  }
  const image = <div class="thumbnail">{address && <img src={address} alt={name} />}</div>;
  return (
    <div class="stack">
      {image}
      <Problem error={error} />
      <div class="spread">
        <span class="quiet">{sizeOf(picture.bytes)}</span>
        <button
          type="button"
          aria-label={picture.in_use ? undefined : `Delete ${name}`}
          disabled={picture.in_use}
          onClick={() => setDeleting(true)}
        >
          {picture.in_use ? "In use" : "Delete"}
        </button>
      </div>
      {deleting && (
        <Confirm title="Delete this picture?" action="Delete it" onConfirm={remove} onClose={() => setDeleting(false)}>
          {image}
          <p class="quiet">
            Undo cannot bring it back. A map that had it will show a bare grid, and a character their initials.
          </p>
        </Confirm>
      )}
    </div>
  );
}
