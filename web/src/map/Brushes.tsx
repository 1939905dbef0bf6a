import { BrickWall, Eraser, ImagePlus, MousePointer2, Package, Waves } from "lucide-preact";
import { useRef } from "preact/hooks";
import type { Schema } from "../client";
import { takeFiles } from "../files";
import { useTable } from "../table/connection";
import { layPicture } from "./picture";

type Props = { brushes: Schema<"Choice">[]; brush: string; onBrush: (words: string) => void };

/** Each kind of brush, by the word after "paint". */
const icons: Record<string, typeof Eraser> = { wall: BrickWall, rough: Waves, clear: Eraser, cover: Package };
const kindOf = (words: string) => words.split(" ")[1] ?? "";

/** The GM's tools for painting a map. Brushes of one kind, such as RED's materials for cover, share a button. */
export function Brushes({ brushes, brush, onBrush }: Props) {
  const { connection, attempt } = useTable();
  const chooser = useRef<HTMLInputElement>(null);
  const kinds = Map.groupBy(brushes, ({ words }) => kindOf(words));
  const variants = kinds.get(kindOf(brush)) ?? [];
  const tool = (label: string, words: string, Icon = Package) => (
    <button
      key={words}
      type="button"
      class="icon plain"
      aria-label={label}
      title={label}
      aria-pressed={kindOf(words) === kindOf(brush)}
      onClick={() => onBrush(words)}
    >
      <Icon />
    </button>
  );
  return (
    <>
      {tool("Select and move", "", MousePointer2)}
      {[...kinds].map(
        ([kind, [first]]) => first && tool(kind === "cover" ? "Cover" : first.label, first.words, icons[kind]),
      )}
      {variants.length > 1 && (
        <select aria-label="Material" value={brush} onChange={(event) => onBrush(event.currentTarget.value)}>
          {variants.map(({ label, words, hint }) => (
            <option key={words} value={words}>
              {label} ({hint})
            </option>
          ))}
        </select>
      )}
      <button
        type="button"
        class="icon plain"
        aria-label="Put a picture under the map"
        title="Put a picture under the map"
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
  );
}
