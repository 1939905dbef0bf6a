import type { Schema } from "../client";
import { percent } from "../odds/percent";
import { lengthsOf, margin, spending } from "./figures";
import { Bar, Share, type Side } from "./Share";

type Props = { report: Schema<"Report">; onRead: (trial: number) => void };

export function Report({ report, onRead }: Props) {
  const characters = (report.characters ?? []).toSorted((a, b) => Number(a.foe) - Number(b.foe));
  const idle = characters.filter((character) => character.unused?.length);
  return (
    <>
      <div class="sim-pair">
        <Winners report={report} onRead={onRead} />
        <Lengths rounds={report.rounds} />
      </div>
      <div class="sim-pair">
        <Losses title="The party" characters={characters.filter(({ foe }) => !foe)} />
        <Losses title="The foes" characters={characters.filter(({ foe }) => foe)} />
      </div>
      <p class="sim-note">
        From {report.trials.toLocaleString("en")} trials. Each ± is a 95% interval. A character's bar shows how often
        they drop, and its solid part how often they die. Under it is what they lose or spend, on average.
      </p>
      {idle.length > 0 && (
        <details>
          <summary>What the tactics did not use</summary>
          {idle.map(({ name, unused }) => (
            <p key={name}>
              <b>{name}:</b> {unused?.join(", ")}
            </p>
          ))}
        </details>
      )}
    </>
  );
}

function sideOf({ name, foe }: Schema<"Side">): Side {
  if (!name) return "neither";
  return foe ? "foe" : "party";
}

function Winners({ report, onRead }: Props) {
  const { draw } = report;
  const sides = (report.sides ?? []).toSorted((a, b) => Number(a.foe) - Number(b.foe));
  if (draw.win > 0) sides.push(draw);
  return (
    <figure class="sim-chart sim-winners">
      <figcaption>Who wins</figcaption>
      <Bar parts={sides.map((side) => ({ share: side.win, side: sideOf(side) }))} />
      {sides.map((side) => (
        <div key={side.name} class="sim-winner">
          <i data-side={sideOf(side)} />
          <span>{side.name || "A draw"}</span>
          <Share share={side.win} interval={side.interval} />
          <button
            type="button"
            aria-label={`Read one ${side.name ? `win for ${side.name}` : "draw"}`}
            disabled={!side.example}
            onClick={() => onRead(side.example)}
          >
            Read one
          </button>
        </div>
      ))}
    </figure>
  );
}

/** No more bars than this have room for a label each. */
const mostLabels = 10;

function Lengths({ rounds }: { rounds: Schema<"Rounds"> }) {
  const lengths = lengthsOf(rounds.shares ?? []);
  const tallest = Math.max(...lengths.map(({ share }) => share));
  const every = Math.ceil(lengths.length / mostLabels);
  const said = lengths.map((one) => `${one.rounds}${one.orMore ? " or more" : ""}: ${percent(one.share)}`);
  return (
    <figure class="sim-chart">
      <figcaption>
        It lasts {rounds.mean.toFixed(1)} rounds <small class="sim-note">{margin(rounds.interval)}</small>
      </figcaption>
      <div class="sim-lengths number" role="img" aria-label={`Trials by their number of rounds. ${said.join(", ")}`}>
        {lengths.map(({ rounds, share, orMore }, i) => (
          <span key={rounds} title={said[i]}>
            <b>{(every === 1 || share === tallest) && share > 0 && percent(share)}</b>
            <i style={{ "--size": share / tallest }} />
            <small>{rounds % every === 0 && `${rounds}${orMore ? "+" : ""}`}</small>
          </span>
        ))}
      </div>
    </figure>
  );
}

function Losses({ title, characters }: { title: string; characters: Schema<"Character">[] }) {
  if (characters.length === 0) return null;
  return (
    <table class="sim-chart sim-losses">
      <thead>
        <tr>
          <th scope="col">{title}</th>
          <th scope="col">Drops</th>
          <th scope="col">Dies</th>
        </tr>
      </thead>
      {characters.map(({ name, foe, dropped, dropped_interval, died, died_interval, spent }) => {
        const side = foe ? "foe" : "party";
        return (
          <tbody key={name}>
            <tr>
              <th scope="row">{name}</th>
              <td>
                <Share share={dropped} interval={dropped_interval} />
              </td>
              <td>
                <Share share={died} interval={died_interval} />
              </td>
            </tr>
            <tr>
              <td colSpan={3}>
                <Bar
                  parts={[
                    { share: died, side },
                    { share: dropped - died, side, faint: true },
                  ]}
                />
                <small class="quiet">{spent?.map(spending).join(" · ")}</small>
              </td>
            </tr>
          </tbody>
        );
      })}
    </table>
  );
}
