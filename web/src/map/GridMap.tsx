import { ZoomIn, ZoomOut } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Schema } from "../client";
import { useTable } from "../table/connection";
import { Face } from "../table/Face";
import { useSize } from "../ui/hooks";
import { type Camera, type Point, type Size, useCamera } from "./camera";
import { useGestures } from "./gestures";
import { Labels, Obstacle, Squares, Token } from "./Pieces";
import { usePicture } from "./picture";

type Card = Schema<"Card">;

type Props = {
  selected: number;
  outlook?: Schema<"Outlook">;
  /** A square, as "X,Y", with how many around it a blast would catch. */
  marked?: string;
  blast?: number;
  /** The name of whom or what the selected character is aiming at. */
  target?: string;
  /** The characters to keep in sight. */
  follow?: number[];
  /** A fixed map has no controls, and comes as close as the characters that it follows allow. */
  fixed?: boolean;
  onSquare?: (square: string) => void;
  onToken?: (card: Card) => void;
  onDrop?: (card: Card, square: string) => void;
  /** With this, a stroke paints. */
  onPaint?: (squares: string[]) => void;
  tools?: ComponentChildren;
  /** These float beside the target. */
  children?: ComponentChildren;
};

const middleOf = (at?: (number | string)[] | null): Point => ({ x: Number(at?.[0]) + 0.5, y: Number(at?.[1]) + 0.5 });

/** A pointer's shortcut: every square can also be typed, and every token is also a card. */
export function GridMap(props: Props) {
  const { selected, outlook, marked, blast = 0, target, onSquare, onToken, onDrop, onPaint } = props;
  const { view, connection } = useTable();
  const { map, turn, cards } = view.scene;
  const [width = 1, height = 1] = map?.size ?? [];
  const placed = useMemo(() => cards?.filter((card) => card.at) ?? [], [cards]);
  const tokenOn = (square?: string) => placed.find((card) => card.at?.join() === square);
  const holds = (square: string) => square.split(",").every((n, axis) => +n >= 0 && +n < (axis ? height : width));

  const [frame, screen] = useSize<HTMLDivElement>();
  const camera = useCamera({ width, height }, screen);
  useFollowing(camera, screen, placed, props);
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
      const token = tokenOn(squares[0]);
      const end = squares.at(-1) ?? "";
      if (kind === "paint") onPaint?.([...new Set(squares)].filter(holds));
      else if (token && end !== squares[0] && holds(end)) onDrop?.(token, end);
    },
  });

  // A drag or a pan changes none of this, so it is not drawn again for each step of the finger.
  const ground = useMemo(
    () => map && <Ground map={map} picture={picture} outlook={outlook} />,
    [map, picture, outlook],
  );
  const tokens = useMemo(() => {
    const urgency = ({ id, name, down }: Card) =>
      Number(id === turn || id === selected || name === target) - Number(down);
    return (
      <>
        {placed.map((card) => (
          <Token
            key={card.id}
            card={card}
            turn={card.id === turn}
            selected={card.id === selected}
            sighting={outlook?.sightings?.find(({ id }) => id === card.id)}
          />
        ))}
        <Labels cards={placed.toSorted((a, b) => urgency(b) - urgency(a))} pixels={camera.pixels} />
      </>
    );
  }, [placed, turn, selected, target, outlook, camera.pixels]);

  const dragged = stroke?.kind === "drag" ? tokenOn(stroke.squares[0]) : undefined;
  const mark = marked?.match(/^(\d+),\s*(\d+)$/);
  const from = placed.find(({ id }) => id === selected);
  const aimedAt = [...placed, ...(map?.obstacles ?? [])].find(({ name }) => name === target);
  const moveTo = (point: Point) => {
    const { x, y } = camera.onScreen(point);
    return { transform: `translate(${x}px, ${y}px)`, "--face": `${camera.pixels}px` };
  };

  return (
    <div ref={frame} class="mapped">
      <svg
        class="map"
        viewBox={camera.viewBox}
        role="img"
        aria-label={`Map, ${width} by ${height} squares`}
        {...listeners}
      >
        {ground}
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
        {from && aimedAt && <path class="aim" transform="translate(0.5 0.5)" d={`M${from.at}L${aimedAt.at}`} />}
        {tokens}
      </svg>
      {stroke && dragged && (
        <>
          <i class="dragged landing" style={moveTo(middleOf(stroke.squares.at(-1)?.split(",")))} />
          <span class="dragged" style={moveTo(stroke.at)}>
            <Face card={dragged} />
          </span>
        </>
      )}
      {!props.fixed && (
        <div class="tools">
          {props.tools}
          <button type="button" class="icon plain" aria-label="Zoom in" onClick={() => camera.scale(1.5)}>
            <ZoomIn />
          </button>
          <button
            type="button"
            class="icon plain"
            aria-label="Zoom out"
            disabled={camera.zoom === 1}
            onClick={() => camera.scale(1 / 1.5)}
          >
            <ZoomOut />
          </button>
        </div>
      )}
      {props.children && (
        <div class="beside-target" style={aimedAt && besideTarget(camera, screen, aimedAt.at, from?.at)}>
          {props.children}
        </div>
      )}
    </div>
  );
}

type GroundProps = { map: Schema<"Map">; picture?: string; outlook?: Schema<"Outlook"> };

function Ground({ map, picture, outlook }: GroundProps) {
  const [width = 1, height = 1] = map.size ?? [];
  const lines = [
    ...Array.from({ length: width + 1 }, (_, x) => `M${x} 0v${height}`),
    ...Array.from({ length: height + 1 }, (_, y) => `M0 ${y}h${width}`),
  ];
  return (
    <>
      <rect class="ground" width={width} height={height} />
      {picture && <image href={picture} width={width} height={height} preserveAspectRatio="none" />}
      <Squares kind="rough" list={map.rough} />
      <Squares kind="near" list={outlook?.near} />
      <Squares kind="far" list={outlook?.far} />
      <path class="lines" d={lines.join("")} />
      <Squares kind="wall" list={map.walls} />
      <Squares kind="screen" list={map.screens} />
      {map.obstacles?.map((obstacle) => (
        <Obstacle key={obstacle.name} obstacle={obstacle} />
      ))}
    </>
  );
}

/** A square narrower than this, in pixels, is hard to tap. */
const tappable = 30;
const squaresDownATV = 12;

/** Moves the camera to those whom it follows. A person's own zoom and pan are left alone while they can see them. */
function useFollowing(camera: Camera, screen: Size, placed: Card[], { follow, selected, fixed }: Props) {
  const [width = 1] = useTable().view.scene.map?.size ?? [];
  const wanted = placed.filter(({ id }) => (follow ?? [selected]).includes(id));
  const points = (wanted.length > 0 ? wanted : placed).map(({ at }) => middleOf(at));
  useLayoutEffect(() => {
    if (points.length === 0) return;
    const smoothly = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const inSight = points
      .map(camera.onScreen)
      .every(({ x, y }) => x > 0 && y > 0 && x < screen.width && y < screen.height);
    if (fixed) camera.show(points, Math.max(screen.height / squaresDownATV, screen.width / width), smoothly);
    else if (!inSight) camera.show(points, camera.pixels, smoothly);
  }, [JSON.stringify(points), screen]);
  useLayoutEffect(() => {
    const smallest = matchMedia("(pointer: coarse)").matches ? tappable : tappable / 2;
    if (!fixed && points.length > 0 && camera.pixels < smallest) camera.show(points, smallest);
  }, [screen.width]);
}

/** Puts a form on the side of the target that is away from the attacker or, with no room there, above or below them. */
function besideTarget(camera: Camera, screen: Size, target?: number[] | null, attacker?: number[] | null) {
  const formWidth = 310;
  const { x, y } = camera.onScreen(middleOf(target));
  const isToTheRight = (attacker?.[0] ?? 0) <= (target?.[0] ?? 0);
  const wanted = isToTheRight ? x + camera.pixels : x - camera.pixels - formWidth;
  const left = Math.max(8, Math.min(wanted, screen.width - formWidth - 8));
  const down = y / screen.height;
  const coversTarget = Math.abs(left - wanted) > camera.pixels / 2;
  return { "--left": `${left}px`, "--share": coversTarget ? 1 - Math.round(down) : down };
}
