import { useState } from "preact/hooks";
import type { Schema } from "../client";
import { percent } from "../odds/percent";
import { useTable } from "../table/connection";
import { several, toggled } from "../table/line";
import { Problem } from "../ui/Problem";
import { matches, Search } from "../ui/Search";

type Choice = Schema<"Choice">;
type Props = { field: Schema<"Field">; value: string; onChange: (value: string) => void };

const mostUnsearched = 11;
const mostInDropdown = 24;
const mostShown = 100;
const mostDescribed = 4;

export const allowedFirst = (a: Choice, b: Choice) => Number(Boolean(a.refused)) - Number(Boolean(b.refused));

/** A field's choices, as chips. A long list has a search, and scrolls by itself to leave the rest of the form in sight. */
export function Choices({ field, value, onChange }: Props) {
  const { gm } = useTable().view;
  const [refusal, setRefusal] = useState<string>();
  const [unfolded, setUnfolded] = useState(false);
  const [search, setSearch] = useState("");
  const all = field.choices ?? [];
  const isChosen = (choice: Choice) => several(value).includes(choice.words);
  const listed = all.filter((choice) => unfolded || search || !choice.rare || isChosen(choice));
  const long = listed.length > mostUnsearched;
  const isFound = (choice: Choice) => matches(search, choice.label) || (field.many && isChosen(choice));
  const found = long ? listed.filter(isFound).sort(allowedFirst) : listed;
  const shown = found.slice(0, mostShown);
  // Figures stay on their chips, to be compared. Sentences would take a row each, so only those of the chosen show.
  const wordy = (choice: Choice) => all.length > mostDescribed && choice.hint?.endsWith(".");
  const described = all.filter((choice) => isChosen(choice) && (long || wordy(choice)));

  // The GM can pick anything, and the form then says what stands in the way.
  function tap(choice: Choice) {
    setRefusal(gm ? undefined : choice.refused);
    if (gm || !choice.refused) onChange(toggled(field, value, choice.words));
  }
  // What is chosen stays in sight: a search that hides the one choice gives it up.
  function narrow(words: string) {
    setSearch(words);
    const hidden = all.some((choice) => isChosen(choice) && !matches(words, choice.label));
    if (hidden && field.kind === "choice" && !field.many) onChange("");
  }
  function tapFirst() {
    const first = found.find((choice) => matches(search, choice.label));
    if (search && first && !isChosen(first)) tap(first);
  }

  return (
    <>
      {long && <Search value={search} among={all.length} onInput={narrow} onEnter={tapFirst} />}
      <div class="chips" data-long={long}>
        {shown.map((choice) => (
          <button
            key={choice.words}
            type="button"
            class="chip"
            title={wordy(choice) ? choice.hint : undefined}
            aria-pressed={isChosen(choice)}
            aria-disabled={Boolean(choice.refused)}
            onClick={() => tap(choice)}
          >
            {choice.label} {choice.hint && !wordy(choice) && <small>{choice.hint}</small>}{" "}
            {choice.chance !== undefined && <small class="number">{percent(choice.chance)}</small>}
          </button>
        ))}
        {listed.length < all.length && (
          <button type="button" class="chip quiet" onClick={() => setUnfolded(true)}>
            Others…
          </button>
        )}
        {long && found.length === 0 && <p class="quiet">Nothing has all of those words.</p>}
        {found.length > shown.length && <p class="quiet">{found.length - shown.length} more. Search for them.</p>}
      </div>
      {described.map((choice) => (
        <small key={choice.words} class="quiet">
          <b>{choice.label}</b> {choice.hint}
        </small>
      ))}
      {refusal && <Problem error={new Error(refusal)} />}
    </>
  );
}

/** A middling list of bare names needs no search, and so takes only one row of its form. */
export function suitsDropdown({ choices, many, blast }: Schema<"Field">): boolean {
  const all = choices ?? [];
  const bare = all.every(({ hint, refused, rare }) => !hint && !refused && !rare);
  return bare && !many && !blast && all.length > mostUnsearched && all.length <= mostInDropdown;
}

export function Dropdown({ field, value, onChange }: Props) {
  return (
    <label class="field">
      <span>{field.label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {(field.optional || !value) && <option value="">{field.optional ? "None" : "Choose one"}</option>}
        {field.choices?.map(({ label, words }) => (
          <option key={words} value={words}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}
