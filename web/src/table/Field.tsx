import type { Schema } from "../client";
import { GridMap } from "../map/GridMap";
import { Stepper } from "../ui/Stepper";
import { Choices, Dropdown, suitsDropdown } from "./Choices";
import { useTable } from "./connection";

type Props = {
  field: Schema<"Field">;
  value: string;
  selected: number;
  outlook?: Schema<"Outlook">;
  onChange: (value: string) => void;
};

/** One blank of an option. */
export function Field({ field, value, selected, outlook, onChange }: Props) {
  const { scene } = useTable().view;
  const choices = field.choices ?? [];
  switch (field.kind) {
    case "number":
      return (
        <div class="field">
          <span class="spread">
            <span>{field.label}</span>
            <Stepper
              label={field.label}
              value={Number(value)}
              min={field.min ?? 0}
              max={field.max ?? 0}
              onStep={(change) => onChange(String(Number(value) + change))}
              onType={(typed) => onChange(String(typed))}
            />
          </span>
          {choices.length > 0 && <Choices field={field} value={value} onChange={onChange} />}
        </div>
      );
    case "choice":
      if (suitsDropdown(field)) return <Dropdown field={field} value={value} onChange={onChange} />;
      return (
        <fieldset class="field">
          {field.label && <legend>{field.label}</legend>}
          <Choices field={field} value={value} onChange={onChange} />
          {field.blast && scene.map && (
            <GridMap selected={selected} blast={field.blast} marked={squareOf(scene, choices, value)} />
          )}
        </fieldset>
      );
    default:
      return (
        <>
          {field.kind === "square" && (
            <GridMap
              selected={selected}
              outlook={field.blast ? undefined : outlook}
              marked={value}
              blast={field.blast}
              onSquare={onChange}
            />
          )}
          <label class="field">
            <span>{field.label}</span>
            <input
              value={value}
              placeholder={field.kind === "square" ? "Tap the map, or type X,Y" : undefined}
              onInput={(event) => onChange(event.currentTarget.value)}
            />
          </label>
        </>
      );
  }
}

/** Where the chosen target stands. */
function squareOf(scene: Schema<"Scene">, choices: Schema<"Choice">[], value: string) {
  const label = choices.find((choice) => choice.words === value)?.label;
  return [...(scene.cards ?? []), ...(scene.map?.obstacles ?? [])].find(({ name }) => name === label)?.at?.join();
}
