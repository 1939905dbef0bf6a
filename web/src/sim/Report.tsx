import type { Schema } from "../client";

type Interval = number[] | null;

function percent(share: number): string {
  if (share > 0 && share < 0.005) return "<1%";
  return share < 1 && share >= 0.995 ? ">99%" : `${Math.round(100 * share)}%`;
}

/** The least that shows in one decimal place. */
const visible = 0.05;

function margin(interval: Interval, scale = 1): string {
  const [low = 0, high = 0] = interval ?? [];
  const half = (scale * (high - low)) / 2;
  return half < visible ? "" : `±${half.toFixed(1)}`;
}

function spending({ resource, mean, interval }: Schema<"Spent">): string {
  return Math.abs(mean) < visible ? `${resource} <0.1` : `${resource} ${mean.toFixed(1)} ${margin(interval)}`.trim();
}

/** A share as a bar, with its interval. */
function Share({ share, interval, bad }: { share: number; interval: Interval; bad?: boolean }) {
  return (
    <span class="share number">
      <span class="track" data-low={bad}>
        <span style={{ width: `${100 * share}%` }} />
      </span>
      <b>{percent(share)}</b> <small class="quiet">{margin(interval, 100)}</small>
    </span>
  );
}

export function Report({ report, onRead }: { report: Schema<"Report">; onRead: (trial: number) => void }) {
  const { rounds, draw } = report;
  const shares = rounds.shares ?? [];
  const sides = [...(report.sides ?? []), ...(draw.win > 0 ? [draw] : [])];
  const characters = (report.characters ?? []).toSorted((a, b) => Number(!!a.foe) - Number(!!b.foe));
  const idle = characters.filter((character) => character.unused?.length);
  return (
    <>
      <div class="findings">
        <table>
          <caption>Who wins</caption>
          <tbody>
            {sides.map((side) => (
              <tr key={side.name}>
                <th scope="row">{side.name || "A draw"}</th>
                <td>
                  <Share share={side.win} interval={side.interval} bad={side.foe} />
                </td>
                <td>
                  <button type="button" disabled={!side.example} onClick={() => onRead(side.example)}>
                    Read one
                  </button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        <figure>
          <figcaption>
            It lasts {rounds.mean.toFixed(1)} rounds <small>{margin(rounds.interval)}</small>
          </figcaption>
          <div class="lengths" role="img" aria-label={`From 1 to ${shares.length} rounds`}>
            {shares.map((share, i) => (
              <span
                key={i}
                title={`${i + 1} ${i ? "rounds" : "round"}: ${percent(share)}`}
                data-round={(i + 1) % Math.ceil(shares.length / 12) ? undefined : i + 1}
                style={{ height: `${(100 * share) / Math.max(...shares)}%` }}
              />
            ))}
          </div>
        </figure>
      </div>
      <table>
        <thead>
          <tr>
            <th scope="col">Character</th>
            <th scope="col">Drops</th>
            <th scope="col">Dies</th>
            <th scope="col">Spends</th>
          </tr>
        </thead>
        <tbody>
          {characters.map((character) => (
            <tr key={character.name}>
              <th scope="row">{character.name}</th>
              <td>
                <Share share={character.dropped} interval={character.dropped_interval} bad={!character.foe} />
              </td>
              <td>
                <Share share={character.died} interval={character.died_interval} bad={!character.foe} />
              </td>
              <td>{character.spent?.map(spending).join(" · ")}</td>
            </tr>
          ))}
        </tbody>
      </table>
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
      <p class="quiet">From {report.trials.toLocaleString("en")} trials. Each ± is a 95% interval.</p>
    </>
  );
}

type ComparisonProps = { findings: Schema<"Finding">[]; shown: number; onShow: (finding: number) => void };

export function Comparison({ findings, shown, onShow }: ComparisonProps) {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Fight</th>
          <th scope="col">The party wins</th>
          <th scope="col">Someone drops</th>
          <th scope="col">Rounds</th>
          <th scope="col">In a word</th>
        </tr>
      </thead>
      <tbody>
        {findings.map(({ label, difficulty, report }, i) => {
          const party = report.sides?.find((side) => !side.foe);
          return (
            <tr key={i}>
              <th scope="row">
                <button type="button" class="chip" aria-pressed={i === shown} onClick={() => onShow(i)}>
                  {label.replaceAll('"', "")}
                </button>
              </th>
              <td>{party && <Share share={party.win} interval={party.interval} />}</td>
              <td>
                <Share share={report.loss} interval={report.loss_interval} bad />
              </td>
              <td class="number">{report.rounds.mean.toFixed(1)}</td>
              <td>{difficulty}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
