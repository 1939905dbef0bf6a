import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

type Props<Item> = { title: string; items: Item[]; first: number; children: (item: Item) => ComponentChildren };

const moreAtOnce = 20;

/** Results of one kind. It shows the first few, and more when asked. */
export function Group<Item>({ title, items, first, children }: Props<Item>) {
  const [most, setMost] = useState(first);
  if (items.length === 0) return null;
  const hidden = items.length - most;
  return (
    <section class="found-group" aria-label={title}>
      <h3>{title}</h3>
      {items.slice(0, most).map(children)}
      {hidden > 0 && (
        <button type="button" class="found-more" onClick={() => setMost(most + moreAtOnce)}>
          {hidden > moreAtOnce ? `Show ${moreAtOnce} more of ${hidden}` : `Show ${hidden} more`}
        </button>
      )}
    </section>
  );
}

export function NothingFound({ text }: { text: string }) {
  return (
    <p class="found-nothing" role="status">
      <b>Nothing matches “{text.trim()}”.</b> Try fewer words, or just the start of one.
    </p>
  );
}
