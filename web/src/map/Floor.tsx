import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Schema } from "../client";
import { useTable } from "../table/connection";
import { quote } from "../table/line";
import { useSeat } from "../table/useSeat";
import { Brushes } from "./Brushes";
import { GridMap } from "./GridMap";
import { Ranges } from "./Ranges";

type Props = {
  /** Whether an attack is being lined up, and the name of its target. */
  aiming: boolean;
  target?: string;
  onToken: (card: Schema<"Card">) => void;
  /** A tap on the ground while aiming. */
  onAside: () => void;
  /** The attack's form. */
  children?: ComponentChildren;
};

const squaresInALine = 100;

/** Where everyone stands, as a place to play: select, aim, move, and for the GM, paint. */
export function Floor({ aiming, target, onToken, onAside, children }: Props) {
  const { view, choose, send } = useTable();
  const { selected, sheet } = useSeat();
  const [brush, setBrush] = useState("");
  const { map, turn } = view.scene;

  // Out of its turn, the GM's dragging is no move of the character's.
  function drop(card: Schema<"Card">, square: string) {
    const name = quote(card.name);
    send({ line: view.gm && card.id !== turn ? `place ${name} ${square}` : `${name} move ${square}` });
  }
  function tapSquare(square: string) {
    const move = sheet?.options?.find((option) => option.key === "move");
    if (aiming) onAside();
    else if (move) choose({ option: move, character: selected, preset: square });
  }
  function paint(squares: string[]) {
    for (let i = 0; i < squares.length; i += squaresInALine) {
      send({ line: `${brush} ${squares.slice(i, i + squaresInALine).join(" ")}` });
    }
  }

  if (!map) {
    return (
      <section class="floor" aria-label="Ranges">
        <Ranges focus={selected} target={target} onTap={onToken} />
        {children && <div class="beside-target">{children}</div>}
      </section>
    );
  }
  return (
    <section class="floor" aria-label="Map">
      <GridMap
        key={view.scene.id}
        selected={selected}
        outlook={brush ? undefined : sheet?.outlook}
        target={target}
        onToken={onToken}
        onSquare={tapSquare}
        onDrop={drop}
        onPaint={brush ? paint : undefined}
        tools={view.gm && <Brushes brushes={map.brushes ?? []} brush={brush} onBrush={setBrush} />}
      >
        {children}
      </GridMap>
    </section>
  );
}
