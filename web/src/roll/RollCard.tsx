import type { ComponentChildren } from "preact";
import { useSideOf } from "../table/cast";
import { Dice } from "./Dice";
import { damageOf, headline, type Rolled, working } from "./rolls";

type Props = { rolls: Rolled[]; brief?: boolean; children?: ComponentChildren };

/** The rolls of one action: one of them large, or else a list that can be read at a glance. */
export function RollCard({ rolls, brief = rolls.length > 1, children }: Props) {
  return (
    <section class="roll" aria-label="The roll" data-brief={brief}>
      {rolls.map((rolled, i) => (brief ? <Brief key={i} rolled={rolled} /> : <Large key={i} rolled={rolled} />))}
      {children}
    </section>
  );
}

function Large({ rolled }: { rolled: Rolled }) {
  const { line, result, roll, after } = rolled;
  const damage = damageOf(rolled)?.roll;
  const side = useSideOf(result);
  return (
    <div class="large" data-side={side} data-outcome={result.outcome}>
      {roll && <Dice roll={roll} />}
      <p class="told-as">{line.text}</p>
      <p class="headline display">
        {headline(rolled)} <small>{working(rolled)}</small>
      </p>
      {damage && (
        <p class="damage">
          <Dice roll={damage} />
        </p>
      )}
      {after.map(({ text, tone, result: effect }, i) => (
        <p key={i} class="after" data-tone={tone} data-kind={effect?.kind}>
          {text} <Losses lines={after.slice(i, i + 1)} />
        </p>
      ))}
    </div>
  );
}

/** The kinds of result that say more than the outcome and the damage do. */
const notableKinds = ["armor_holds", "unharmed", "injury", "state", "wound", "dies"];

function Brief({ rolled }: { rolled: Rolled }) {
  const { line, result, roll, after } = rolled;
  const side = useSideOf(result);
  const notable = after.filter((later) => notableKinds.includes(later.result?.kind ?? ""));
  return (
    <p class="brief" data-side={side} data-outcome={result.outcome}>
      <span>{roll && <Dice roll={roll} />}</span>
      <span>
        {line.text} <small>{notable.map(({ text }) => text).join(" ")}</small>
      </span>
      <b class="display">{headline(rolled)}</b>
      <Losses lines={after} />
    </p>
  );
}

const healthIDs = ["hp", "health"];

/** The HP or health that some lines took away, where the viewer may know it. */
export function Losses({ lines }: { lines: Rolled["after"] }) {
  const changes = lines.flatMap(({ result }) => result?.changes ?? []).filter(({ id }) => healthIDs.includes(id));
  const lost = changes.reduce((sum, { from = 0, to = 0 }) => sum + from - to, 0);
  if (lost <= 0) return null;
  return (
    <b class="loss number">
      −{lost} {changes[0]?.id === "hp" ? "HP" : "health"}
    </b>
  );
}
