import { ZoomIn, ZoomOut } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Schema } from "../client";
import { useTable } from "../table/connection";
import { useCamera } from "./camera";
import { useGestures } from "./gestures";
import { Bands, Obstacle, Squares, Token } from "./Pieces";
import { usePicture } from "./picture";

type Card = Schema<"Card">;

type Props = {
  selected: number;
  outlook?: Schema<"Outlook">;
  /** A square, as "X,Y", with how many around it a blast would catch. */
  marked?: string;
  blast?: number;
  onSquare?: (square: string) => void;
  onToken?: (card: Card) => void;
  onDrop?: (card: Card, square: string) => void;
  /** With this, a stroke paints. */
  onPaint?: (squares: string[]) => void;
  children?: ComponentChildren;
};

/** A pointer's shortcut: every square can also be typed, and every token is also a card. */
export function GridMap({ selected, outlook, marked, blast = 0, onSquare, onToken, onDrop, onPaint, children }: Props) {
  const { view, connection } = useTable();
  const { map, turn } = view.scene;
  const [width = 1, height = 1] = map?.size ?? [];
  const placed = (view.scene.cards ?? []).filter((card) => card.at);
  const tokenOn = (square?: string) => placed.find((card) => card.at?.join() === square);
  const holds = (square: string) => square.split(",").every((n, axis) => +n >= 0 && +n < (axis ? height : width));

  const camera = useCamera(width, height);
  const picture = usePicture(connection, map?.picture);
  const { stroke, listeners } = useGestures(camera, {
    kindAt(square) {
      const token = tokenOn(square);
      if (onPaint) return "paint";
      return onDrop && token && (view.gm || view.yours?.includes(token.id)) ? "drag" : "pan";
    },
    onTap(square) {
      const token = tokenOn(square);
      if (token && onToken) onToken(token);
      else if (holds(square)) onSquare?.(square);
    },
    onStroke({ kind, squares }) {
      const [token, end = ""] = [tokenOn(squares[0]), squares.at(-1)];
      if (kind === "paint") onPaint?.([...new Set(squares)].filter(holds));
      else if (token && end !== squares[0] && holds(end)) onDrop?.(token, end);
    },
  });
  const dragged = stroke?.kind === "drag" ? tokenOn(stroke.squares[0]) : undefined;
  const mark = marked?.match(/^(\d+),\s*(\d+)$/);
  const lines = [
    ...Array.from({ length: width + 1 }, (_, x) => `M${x} 0v${height}`),
    ...Array.from({ length: height + 1 }, (_, y) => `M0 ${y}h${width}`),
  ];

  return (
    <div class="mapped">
      <svg
        class="map"
        viewBox={camera.viewBox}
        role="img"
        aria-label={`Map, ${width} by ${height} squares`}
        {...listeners}
      >
        <rect class="ground" width={width} height={height} />
        {picture && <image href={picture} width={width} height={height} preserveAspectRatio="none" />}
        <Squares kind="rough" list={map?.rough} />
        <Squares kind="near" list={outlook?.near} />
        <Squares kind="far" list={outlook?.far} />
        <path class="lines" d={lines.join("")} />
        <Squares kind="wall" list={map?.walls} />
        <Squares kind="screen" list={map?.screens} />
        {map?.obstacles?.map((obstacle) => (
          <Obstacle key={obstacle.name} obstacle={obstacle} />
        ))}
        {stroke?.kind === "paint" && <Squares kind="mark" list={stroke.squares} />}
        {mark && (
          <rect
            class="mark"
            x={Number(mark[1]) - blast}
            y={Number(mark[2]) - blast}
            width={2 * blast + 1}
            height={2 * blast + 1}
          />
        )}
        {placed.map((card) => (
          <Token
            key={card.id}
            card={card}
            square={card === dragged ? stroke?.squares.at(-1) : card.at?.join()}
            turn={card.id === turn}
            selected={card.id === selected}
            unseen={outlook?.sightings?.some(({ id, seen }) => id === card.id && !seen)}
          />
        ))}
        <Bands placed={placed} selected={selected} sightings={outlook?.sightings ?? []} />
      </svg>
      <div class="tools">
        {children}
        <button type="button" class="icon" aria-label="Zoom in" onClick={() => camera.scale(1.5)}>
          <ZoomIn />
        </button>
        <button
          type="button"
          class="icon"
          aria-label="Zoom out"
          disabled={camera.zoom === 1}
          onClick={() => camera.scale(1 / 1.5)}
        >
          <ZoomOut />
        </button>
      </div>
    </div>
  );
}
