import { ChartColumn, Crosshair, X } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Schema } from "../client";
import { allowedFirst } from "../form/Choices";
import { Field } from "../form/Field";
import { Submit } from "../form/Submit";
import { type Blank, type OptionForm, useOptionForm } from "../form/useOptionForm";
import { percent } from "../odds/percent";
import { useTable } from "../table/connection";
import { Face } from "../table/Face";
import { several } from "../table/line";
import { Form } from "../ui/Form";
import { useLoad } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { type Aim, attacksOf, attackWith, entryFor } from "./weapons";

type Props = {
  sheet: Schema<"Sheet">;
  aim: Aim;
  onAim: (aim: Aim) => void;
  /** With this the form floats by its target, and without it, it lists them all. */
  onClose?: () => void;
};

/** The quick way to attack: a weapon, a target and one button. */
export function Attack(props: Props) {
  const { connection, view } = useTable();
  const { sheet, aim } = props;
  const key = attackWith(sheet, aim.weapon)?.key ?? "";
  const form = useLoad(() => connection.form(sheet.card.id, key), [sheet.card.id, key, view.seq]);
  return (
    <section class="attack" aria-label="Attack" aria-busy={!form.fresh}>
      <Problem error={form.error} />
      {form.data && <AttackForm {...props} option={form.data} ready={form.data.key === key} />}
    </section>
  );
}

function AttackForm({
  sheet,
  aim,
  option,
  ready,
  onAim,
  onClose,
}: Props & { option: Schema<"Option">; ready: boolean }) {
  const { choose } = useTable();
  const form = useOptionForm(option, { onDone: onClose });
  const target = form.blanks.find(({ field }) => field.id === "target");
  const choices = target?.field.choices ?? [];
  const entry = entryFor(sheet, option);
  useLayoutEffect(() => {
    if (aim.target) target?.onChange(choices.find(({ label }) => label === aim.target)?.words ?? "");
  }, [aim.target]);

  // The form keeps to the weapon and the target that it opened with, whatever becomes the likeliest later.
  const chosen = choices.find(({ words }) => words === target?.value);
  useLayoutEffect(() => onAim({ weapon: option.key, target: aim.target ?? chosen?.label }), []);
  const odds = form.preview.data?.odds;
  const area = odds?.facts?.find(({ id }) => id === "area");

  function openWhole() {
    choose({ option, character: sheet.card.id, filled: form.filled, secretly: form.secretly });
    onClose?.();
  }

  return (
    <Form class="stack" aria-busy={!form.preview.fresh} onSubmit={() => ready && form.submit()}>
      <header>
        <Crosshair />
        <select
          class="display"
          aria-label="Weapon"
          value={attackWith(sheet, aim.weapon)?.key}
          onChange={({ currentTarget }) => onAim({ weapon: currentTarget.value })}
        >
          {attacksOf(sheet).map(({ key, label }) => (
            <option key={key} value={key}>
              {label}
            </option>
          ))}
        </select>
        {!onClose && (
          <small class="quiet number">
            {entry?.value}
            {entry?.meter && ` · ${entry.meter.value} rounds`}
          </small>
        )}
        {onClose && (
          <button type="button" class="icon plain" aria-label="Close" onClick={onClose}>
            <X />
          </button>
        )}
      </header>
      {target && !onClose && (
        <Targets blank={target} chance={odds?.chance} onPick={(name) => onAim({ target: name })} />
      )}
      {onClose && (
        <>
          <select
            aria-label="Target"
            value={chosen?.label ?? ""}
            onChange={({ currentTarget }) => onAim({ target: currentTarget.value })}
          >
            {!chosen && <option value="">Choose a target</option>}
            {choices.map(({ label, hint }) => (
              <option key={label} value={label}>
                {hint ? `${label} · ${hint}` : label}
              </option>
            ))}
          </select>
          <Figures form={form} />
        </>
      )}
      {area && (
        <p class="notice">
          {area.label}: {area.value}
        </p>
      )}
      <Tweaks form={form} onMore={openWhole} />
      {!onClose && <Problem error={form.problem} />}
      <Submit form={{ ...form, busy: form.busy || !ready }} />
    </Form>
  );
}

/** The opponents, as rows. Allies and cover are left to the whole form. */
function Targets({ blank, chance, onPick }: { blank: Blank; chance?: number; onPick: (name: string) => void }) {
  const cards = useTable().view.scene.cards ?? [];
  const choices = blank.field.choices?.filter(({ rare, words }) => !rare || words === blank.value) ?? [];
  return (
    <fieldset class="targets" aria-label="Target">
      {choices.toSorted(allowedFirst).map((choice) => {
        const card = cards.find(({ name }) => name === choice.label);
        const isChosen = choice.words === blank.value;
        const shown = (isChosen ? chance : undefined) ?? choice.chance;
        return (
          <button
            key={choice.words}
            type="button"
            class="row"
            aria-pressed={isChosen}
            data-refused={Boolean(choice.refused)}
            onClick={() => {
              blank.onChange(choice.words);
              onPick(choice.label);
            }}
          >
            {card && <Face card={card} />}
            <span class="words">
              <strong class="clipped">{choice.label}</strong>{" "}
              <small class="clipped">{choice.refused ?? [choice.hint, card?.state].filter(Boolean).join(" · ")}</small>
            </span>{" "}
            {shown !== undefined && !choice.refused && <b class="display number">{percent(shown)}</b>}
          </button>
        );
      })}
    </fieldset>
  );
}

const mostFigures = 3;

/** The headline odds, or why the attack would be refused. */
function Figures({ form: { preview, problem } }: { form: OptionForm }) {
  const facts = preview.data?.odds?.facts?.filter(({ id }) => id !== "area").slice(0, mostFigures) ?? [];
  return (
    <div class="figures">
      <Problem error={problem} />
      {!problem &&
        facts.map(({ label, value }) => (
          <p key={label}>
            <b class="display number">{value}</b> <small>{label}</small>
          </p>
        ))}
    </div>
  );
}

/** The fields that get a chip of their own, by id. */
const tweakLabels: Record<string, string> = {
  aim: "Aim",
  luck: "LUCK",
  effort: "Effort",
  "damage effort": "Damage",
  using: "Ability",
  modifier: "± Mod",
};

/** A chip for each common change to the roll, which unfolds its field. */
function Tweaks({ form, onMore }: { form: OptionForm; onMore: () => void }) {
  const [unfolded, setUnfolded] = useState("");
  const tweaks = form.blanks.filter(({ field }) => field.id in tweakLabels && !(field.rare && field.many));
  const open = tweaks.find(({ key }) => key === unfolded);
  return (
    <>
      {open && (
        <div class="tweak">
          <Field blank={open} />
        </div>
      )}
      <div class="tweaks">
        {tweaks.map((blank) => (
          <button
            key={blank.key}
            type="button"
            class="chip"
            aria-expanded={blank === open}
            data-set={Boolean(setting(blank))}
            onClick={() => setUnfolded(blank === open ? "" : blank.key)}
          >
            {tweakLabels[blank.field.id]} {setting(blank)}
          </button>
        ))}
        <button type="button" class="icon" aria-label="Odds and more" title="Odds and more" onClick={onMore}>
          <ChartColumn />
        </button>
      </div>
    </>
  );
}

/** Says in a word what a field is set to. It is empty while the field changes nothing. */
function setting({ field, value }: Blank): string {
  if (field.many) return value ? `×${several(value).length}` : "";
  return value === "0" ? "" : value;
}
