import type { Schema } from "../client";
import { useTable } from "../table/connection";
import { useSeat } from "../table/useSeat";
import type { Link } from "./answers";

type Props = { links: Link[]; menu: Schema<"Option">[]; onLeave?: () => void };

/** Buttons that go where some advice points. An action that this game's menu lacks has none. */
export function Links({ links, menu, onLeave }: Props) {
  const { choose } = useTable();
  const { open, build } = useSeat();

  function button(label: string, go: () => void) {
    function leave() {
      onLeave?.();
      go();
    }
    return (
      <button key={label} type="button" onClick={leave}>
        {label}
      </button>
    );
  }
  function buttonFor(link: Link) {
    if ("action" in link) {
      const option = menu.find(({ id }) => id === link.action);
      return option && button(option.label, () => choose({ option, menu: true }));
    }
    const { label, to } = link;
    return button(label, () => (to === "builder" ? build(0) : open(to)));
  }
  return <>{links.map(buttonFor)}</>;
}
