import { useState } from "preact/hooks";
import type { Schema } from "../client";
import { GridMap } from "../map/GridMap";
import { Problem } from "../ui/Problem";
import { Stepper } from "../ui/Stepper";
import { useTable } from "./connection";
import { several, toggled } from "./line";

type Props = {
  field: Schema<"Field">;
  value: string;
  selected: number;
  outlook?: Schema<"Outlook">;
  onChange: (value: string) => void;
};

const mostChips = 12;
const mostListed = 100;

export function Field(props: Props) {
  const { field, value, selected, outlook, onChange } = props;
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
          {choices.length > 0 && <Chips {...props} />}
        </div>
      );
    case "choice":
      if (choices.length > mostListed && !choices.some((choice) => choice.rare)) return <Searched {...props} />;
      return choices.filter((choice) => !choice.rare).length <= mostChips || field.many ? (
        <fieldset class="field">
          {field.label && <legend>{field.label}</legend>}
          <Chips {...props} />
          {field.blast && scene.map && (
            <GridMap selected={selected} blast={field.blast} marked={squareOf(scene, choices, value)} />
          )}
        </fieldset>
      ) : (
        <label class="field">
          <span>{field.label}</span>
          <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
            {field.optional && <option value="">None</option>}
            {choices.map((choice) => (
              <option key={choice.words} value={choice.words} disabled={Boolean(choice.refused)}>
                {choice.hint ? `${choice.label} (${choice.hint})` : choice.label}
              </option>
            ))}
          </select>
        </label>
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

function Searched({ field, ...rest }: Props) {
  const [search, setSearch] = useState("");
  const all = field.choices ?? [];
  const found = all
    .filter((choice) => choice.label.toLowerCase().includes(search.trim().toLowerCase()))
    .slice(0, mostChips);
  const choices = all.filter((choice) => choice.words === rest.value || found.includes(choice));
  return (
    <fieldset class="field">
      <legend>{field.label}</legend>
      <input
        type="search"
        aria-label="Search"
        placeholder={`Search all ${all.length}`}
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <Chips field={{ ...field, choices }} {...rest} />
    </fieldset>
  );
}

function Chips({ field, value, onChange }: Props) {
  const { gm } = useTable().view;
  const [refusal, setRefusal] = useState<string>();
  const [unfolded, setUnfolded] = useState(false);
  const all = field.choices ?? [];
  const shown = all.filter((choice) => unfolded || !choice.rare || several(value).includes(choice.words));
  return (
    <>
      <div class="chips">
        {shown.map((choice) => (
          <button
            key={choice.words}
            type="button"
            class="chip"
            aria-pressed={several(value).includes(choice.words)}
            aria-disabled={Boolean(choice.refused)}
            onClick={() => {
              // The GM can pick anything, and the form then says what stands in the way.
              setRefusal(gm ? undefined : choice.refused);
              if (gm || !choice.refused) onChange(toggled(field, value, choice.words));
            }}
          >
            {choice.label} {choice.hint && <small>{choice.hint}</small>}
          </button>
        ))}
        {shown.length < all.length && (
          <button type="button" class="chip quiet" onClick={() => setUnfolded(true)}>
            Others…
          </button>
        )}
      </div>
      {refusal && <Problem error={new Error(refusal)} />}
    </>
  );
}
