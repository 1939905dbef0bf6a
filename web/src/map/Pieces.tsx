import type { Schema } from "../client";
import { initials } from "../table/Face";

type Card = Schema<"Card">;

/** One path for any number of squares. */
export function Squares({ kind, list }: { kind: string; list?: (string | number[] | null)[] | null }) {
  return <path class={kind} d={list?.map((at) => `M${at}h1v1h-1z`).join("")} />;
}

export function Obstacle({ obstacle }: { obstacle: Schema<"Obstacle"> }) {
  return (
    <g class="obstacle" data-down={obstacle.destroyed} transform={`translate(${obstacle.at})`}>
      <title>{`${obstacle.name}, ${obstacle.state}`}</title>
      <rect x={0.06} y={0.06} width={0.88} height={0.88} rx={0.12} />
      <text x={0.5} y={0.63}>
        {initials(obstacle.name)}
      </text>
    </g>
  );
}

type TokenProps = { card: Card; square?: string; turn: boolean; selected: boolean; unseen?: boolean };

export function Token({ card, square, turn, selected, unseen }: TokenProps) {
  return (
    <g
      class="token"
      data-foe={card.foe}
      data-down={card.down}
      data-hidden={card.hidden}
      data-turn={turn}
      data-selected={selected}
      data-unseen={unseen}
      transform={`translate(${square})`}
    >
      <title>{card.name}</title>
      <circle cx={0.5} cy={0.5} r={0.45} />
      <text x={0.5} y={0.65}>
        {initials(card.name)}
      </text>
    </g>
  );
}

type BandsProps = { placed: Card[]; selected: number; sightings: Schema<"Sighting">[] };

/** Writes the range under each opponent that the selected character sees, where there is room. Its card says it too. */
export function Bands({ placed, selected, sightings }: BandsProps) {
  const viewer = placed.find((card) => card.id === selected);
  const taken = new Set(placed.map((card) => card.at?.join()));
  return (
    <>
      {placed.map((card) => {
        const sighting = sightings.find(({ id }) => id === card.id);
        const [x = 0, y = 0] = card.at ?? [];
        const crowded = taken.has(`${x},${y + 1}`) || taken.has(`${x - 1},${y}`);
        if (!sighting?.seen || card.down || card.foe === viewer?.foe || crowded) return null;
        return (
          <text key={card.id} class="band" transform={`translate(${card.at})`} x={0.5} y={1.3}>
            {sighting.band.split(" · ").at(-1)}
          </text>
        );
      })}
    </>
  );
}
