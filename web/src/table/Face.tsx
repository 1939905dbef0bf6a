import type { Schema } from "../client";
import { usePortrait } from "../portrait/usePortrait";

export function initials(name: string): string {
  const words = name.split(/\s+/).map((word) => [...word]);
  const [first = []] = words;
  const last = words.at(-1) ?? [];
  if (words.length === 1) return first.slice(0, 2).join("");
  return `${first[0]}${/^\d+$/.test(last.join("")) ? last.join("") : last[0]}`;
}

/** As much of a card as a face needs. */
export type Faced = { name: string } & Partial<Pick<Schema<"Card">, "portrait" | "foe" | "down" | "hidden">>;

type Props = {
  card: Faced;
  /** An address to show in place of the card's portrait, or "" to show none. */
  picture?: string;
  /** Needed only away from a table. */
  campaign?: string;
};

/** A character's picture. Its shape says the side as well as its colour: round for the party, square for foes. */
export function Face({ card, picture, campaign }: Props) {
  const portrait = usePortrait(card, campaign);
  const address = picture ?? portrait;
  return (
    <span class="face" data-foe={card.foe} data-down={card.down} data-hidden={card.hidden} aria-hidden="true">
      {address ? <img src={address} alt="" draggable={false} /> : <span data-initials={initials(card.name)} />}
    </span>
  );
}
