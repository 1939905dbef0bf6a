import { ImagePlus, Maximize2, Minimize2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { Schema } from "../client";
import { takeFiles } from "../files";
import { useTable } from "../table/connection";
import { quote } from "../table/line";
import { GridMap } from "./GridMap";
import { layPicture } from "./picture";

type Props = { selected: number; sheet?: Schema<"Sheet">; onSelect: (id: number) => void };

const squaresInALine = 100;

/** The map as a place to play: select, move, and for the GM, paint. */
export function Floor({ selected, sheet, onSelect }: Props) {
  const { connection, view, choose, send, attempt } = useTable();
  const [brush, setBrush] = useState("");
  const [large, setLarge] = useState(false);
  const chooser = useRef<HTMLInputElement>(null);
  const { map, turn } = view.scene;
  const move = sheet?.options?.find((option) => option.key === "move");

  // Out of its turn, the GM's dragging is no move of the character's.
  function drop(card: Schema<"Card">, square: string) {
    const name = quote(card.name);
    send({ line: view.gm && card.id !== turn ? `place ${name} ${square}` : `${name} move ${square}` });
  }
  function paint(squares: string[]) {
    for (let i = 0; i < squares.length; i += squaresInALine) {
      send({ line: `${brush} ${squares.slice(i, i + squaresInALine).join(" ")}` });
    }
  }

  return (
    <section class="floor" aria-label="Map" data-large={large}>
      <GridMap
        selected={selected}
        outlook={brush ? undefined : sheet?.outlook}
        onToken={(card) => onSelect(card.id)}
        onSquare={move && ((square) => choose({ option: move, character: sheet?.card.id, preset: square }))}
        onDrop={drop}
        onPaint={brush ? paint : undefined}
      >
        {view.gm && (
          <>
            <select aria-label="Brush" value={brush} onChange={(event) => setBrush(event.currentTarget.value)}>
              <option value="">Select and move</option>
              {map?.brushes?.map(({ label, words, hint }) => (
                <option key={words} value={words}>
                  {hint ? `${label} (${hint})` : label}
                </option>
              ))}
            </select>
            <button
              type="button"
              class="icon"
              aria-label="Put a picture under the map"
              onClick={() => chooser.current?.click()}
            >
              <ImagePlus />
            </button>
            <input
              ref={chooser}
              hidden
              type="file"
              accept="image/*"
              onChange={({ currentTarget }) => {
                const [file] = takeFiles(currentTarget);
                if (file) attempt(() => layPicture(connection, file));
              }}
            />
          </>
        )}
        <button
          type="button"
          class="icon enlarge"
          aria-label={large ? "Shrink the map" : "Enlarge the map"}
          onClick={() => setLarge(!large)}
        >
          {large ? <Minimize2 /> : <Maximize2 />}
        </button>
      </GridMap>
    </section>
  );
}
