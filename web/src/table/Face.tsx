import type { Schema } from "../client";

export function initials(name: string): string {
  const words = name.split(/\s+/).map((word) => [...word]);
  const [first = []] = words;
  const last = words.at(-1) ?? [];
  if (words.length === 1) return first.slice(0, 2).join("");
  return `${first[0]}${/^\d+$/.test(last.join("")) ? last.join("") : last[0]}`;
}

/** A character's picture. Its shape says the side as well as its colour: round for the party, square for foes. */
export function Face({ card }: { card: Schema<"Card"> }) {
  return (
    <span class="face" data-foe={card.foe} data-down={card.down} data-hidden={card.hidden} aria-hidden="true">
      <span data-initials={initials(card.name)} />
    </span>
  );
}
