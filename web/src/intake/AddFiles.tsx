import { X } from "lucide-preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { api, call, newID, type Schema } from "../client";
import { download, encodeText, gather, largestUpload, takeFiles } from "../files";
import { useTable } from "../table/connection";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { useAction, useLoad } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { Stepper } from "../ui/Stepper";
import { Arrivals } from "./Arrivals";
import { useOffers } from "./offers";

/** What has been said of single records, by their places in the preview. */
type Said = Record<number, boolean>;

const nothing: Said = {};

const formats = "Referee's YAML, Foundry actors, stat blocks, CSV or xlsx.";

const places = (said: Said, value: boolean) =>
  Object.keys(said)
    .map(Number)
    .filter((place) => said[place] === value);

/** Shows who is in some files, and adds those who are wanted. Nothing is saved until then. */
export function AddFiles({ offered, onClose }: { offered?: File[]; onClose: () => void }) {
  const { connection, view } = useTable();
  const { params } = connection;
  const [taken, setTaken] = useState<Schema<"File">[]>([]);
  const [text, setText] = useState("");
  const [allFoes, setAllFoes] = useState(false);
  const [prepare, setPrepare] = useState("");
  const [distance, setDistance] = useState(10);
  const [isFoe, setIsFoe] = useState(nothing);
  const [isWanted, setIsWanted] = useState(nothing);

  const settled = useSettled(text);
  const files = useMemo(
    () => (settled.trim() ? [...taken, encodeText("your text", settled)] : taken),
    [taken, settled],
  );
  // Other files make other places in the list.
  useLayoutEffect(() => {
    setIsFoe(nothing);
    setIsWanted(nothing);
  }, [files]);

  const largest = view.gm ? largestUpload.gm : largestUpload.player;
  const take = useAction(async (more: File[]) => setTaken(await gather(taken, more, largest)));
  const dragging = useOffers(take.run, true);
  useEffect(() => {
    if (offered) take.run(offered);
  }, [offered]);

  const foes = allFoes || prepare.trim() !== "";
  const upload = { files, foes, foe: places(isFoe, true), friend: places(isFoe, false) };
  // The server stops reading files once their preview is no longer wanted.
  const reading = useMemo(() => new AbortController(), [files, foes, isFoe]);
  useEffect(() => () => reading.abort(), [reading]);
  const preview = useLoad(async () => {
    if (files.length === 0) return { files, list: [] };
    const request = { params, body: upload, signal: reading.signal };
    const list = await call(() => api.POST("/api/v1/campaigns/{campaign}/newcomers", request), 0);
    return { files, list: list ?? [] };
  }, [reading]);
  const newcomers = preview.data?.files === files ? preview.data.list : [];

  // A player brings one character: the first, until they pick another.
  const own = places(isWanted, true)[0] ?? newcomers.findIndex(({ card }) => card);
  const wanted = newcomers.map(({ card }, i) => card !== undefined && (view.gm ? isWanted[i] !== false : i === own));
  const chosen = newcomers.filter((_, i) => wanted[i]);
  const asksDistance = view.gm && !view.scene.map && chosen.some(({ card }) => card?.foe);
  const add = useAction(async () => {
    const omit = wanted.flatMap((is, i) => (is ? [] : [i]));
    const body = {
      id: newID(),
      ...upload,
      omit,
      prepare: prepare.trim() || undefined,
      distance: asksDistance ? distance : undefined,
    };
    await call(() => api.POST("/api/v1/campaigns/{campaign}/characters", { params, body }));
    onClose();
  });
  const busy = take.busy || text !== settled || !preview.fresh;

  return (
    <Dialog title="Add from files" wide onClose={onClose}>
      <div class="intake" data-dragging={dragging} data-read={files.length > 0}>
        <FileButton
          title="Drop files here, or choose them"
          detail={view.gm ? `${formats} For an encounter, also choose the files that it names.` : formats}
          multiple={view.gm}
          onChoose={(input) => take.run(takeFiles(input))}
        />
        <textarea
          aria-label="Pasted text"
          placeholder="Or paste stat blocks, or rows of a spreadsheet with their headings"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </div>
      {view.gm && files.length === 0 && <Templates />}
      {taken.length > 0 && (
        <div class="chips small offered">
          {taken.map((file, i) => (
            <button
              key={i}
              type="button"
              aria-label={`Remove ${file.name}`}
              onClick={() => setTaken(taken.filter((other) => other !== file))}
            >
              {file.name} <X />
            </button>
          ))}
        </div>
      )}
      {view.gm && (
        <div class="intake-sides">
          <button
            type="button"
            class="chip"
            aria-pressed={allFoes}
            onClick={() => {
              setAllFoes(!allFoes);
              setIsFoe(nothing);
            }}
          >
            They are foes: keep their numbers secret
          </button>
          <label class="field">
            <span>Keep the foes hidden for a later encounter, called</span>
            <input maxLength={60} value={prepare} onInput={(event) => setPrepare(event.currentTarget.value)} />
          </label>
        </div>
      )}
      <Problem error={take.error ?? preview.error} />
      {files.length > 0 && (
        <div class="stack" aria-busy={busy}>
          {busy && newcomers.length === 0 && <p class="quiet">Reading…</p>}
          <Arrivals
            newcomers={newcomers}
            wanted={wanted}
            onWant={(said) => setIsWanted({ ...(view.gm && isWanted), ...said })}
            onFoe={(place, foe) => setIsFoe({ ...isFoe, [place]: foe })}
          />
        </div>
      )}
      {chosen.length > 0 && (
        <footer class="stack">
          {asksDistance && <Distance metres={distance} onChange={setDistance} />}
          <Problem error={add.error} />
          <button type="submit" class="primary" disabled={busy || add.busy} onClick={() => add.run()}>
            Add {chosen.length === 1 ? chosen[0]?.card?.name : `${chosen.length} characters`}
          </button>
        </footer>
      )}
    </Dialog>
  );
}

function Distance({ metres, onChange }: { metres: number; onChange: (metres: number) => void }) {
  const label = "Metres to the foes";
  const nearest = 2;
  const farthest = 1000;
  return (
    <div class="spread">
      <span>{label}</span>
      <Stepper
        label={label}
        value={metres}
        min={nearest}
        max={farthest}
        onStep={(change) => onChange(metres + change)}
        onType={onChange}
      />
    </div>
  );
}

/** Follows some text, whenever the typing pauses. */
function useSettled(text: string): string {
  const pause = 300;
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const typing = setTimeout(() => setSettled(text), pause);
    return () => clearTimeout(typing);
  }, [text]);
  return settled;
}

function Templates() {
  const { params } = useTable().connection;
  const save = useAction(async (format: "csv" | "xlsx") => {
    const request = { params: { ...params, query: { format } } };
    download(await call(() => api.GET("/api/v1/campaigns/{campaign}/template", request)));
  });
  return (
    <>
      <div class="chips small">
        <button type="button" onClick={() => save.run("xlsx")}>
          Template for foes, xlsx
        </button>
        <button type="button" onClick={() => save.run("csv")}>
          Template for foes, CSV
        </button>
      </div>
      <Problem error={save.error} />
    </>
  );
}
