import { useTable } from "./connection";

type Props = {
  selected: number;
  marked?: string;
  /** Gets "X,Y". */
  onSquare?: (square: string) => void;
  onToken?: (id: number) => void;
};

function initials(name: string): string {
  const [first = [], second] = name.split(/\s+/).map((word) => [...word]);
  return second
    ? `${first[0]}${/^\d+$/.test(second.join("")) ? second.join("") : second[0]}`
    : first.slice(0, 2).join("");
}

/** A pointer's shortcut: every square can also be typed, and every token is also a card. */
export function GridMap({ selected, marked, onSquare, onToken }: Props) {
  const { scene } = useTable().view;
  const [width = 0, height = 0] = scene.map?.size ?? [];
  const placed = (scene.cards ?? []).filter((card) => card.at);
  const lines = [
    ...Array.from({ length: width + 1 }, (_, x) => `M${x} 0v${height}`),
    ...Array.from({ length: height + 1 }, (_, y) => `M0 ${y}h${width}`),
  ];
  function tap(event: PointerEvent & { currentTarget: SVGSVGElement }) {
    const toMap = event.currentTarget.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toMap);
    const square = `${Math.floor(x)},${Math.floor(y)}`;
    const token = placed.find((card) => card.at?.join() === square);
    if (token && onToken) onToken(token.id);
    else if (x >= 0 && y >= 0 && x < width && y < height) onSquare?.(square);
  }
  const mark = marked?.match(/^(\d+),\s*(\d+)$/);

  return (
    <svg class="map" viewBox={`0 0 ${width} ${height}`} role="img" aria-label="Map" onPointerUp={tap}>
      <rect class="ground" width={width} height={height} />
      <path class="lines" d={lines.join("")} />
      {scene.map?.obstacles?.map((obstacle) => (
        <g key={obstacle.name} class="obstacle" data-down={obstacle.destroyed} transform={`translate(${obstacle.at})`}>
          <title>{obstacle.name}</title>
          <rect x={0.04} y={0.04} width={0.92} height={0.92} rx={0.1} />
          <text x={0.5} y={0.63}>
            {initials(obstacle.name)}
          </text>
        </g>
      ))}
      {mark && <rect class="mark" x={mark[1]} y={mark[2]} width={1} height={1} />}
      {placed.map((card) => (
        <g
          key={card.id}
          class="token"
          data-foe={card.foe}
          data-down={card.down}
          data-selected={card.id === selected}
          transform={`translate(${card.at})`}
        >
          <title>{card.name}</title>
          <circle cx={0.5} cy={0.5} r={0.46} />
          <text x={0.5} y={0.65}>
            {initials(card.name)}
          </text>
        </g>
      ))}
    </svg>
  );
}
