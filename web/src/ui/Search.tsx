/** Case and accents do not count, here as in a play line. */
export const fold = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

/** Reports whether a label has every word that is searched for. */
export function matches(search: string, label: string): boolean {
  const folded = fold(label);
  return fold(search)
    .split(/\s+/)
    .every((word) => folded.includes(word));
}

type Props = { value: string; among?: number; onInput: (value: string) => void; onEnter?: () => void };

/** Narrows a list. It belongs to no form, or Enter would send one that still holds an earlier choice. */
export function Search({ value, among, onInput, onEnter }: Props) {
  return (
    <input
      type="search"
      form="none"
      aria-label="Search"
      placeholder={among ? `Search all ${among}` : "Search"}
      value={value}
      onInput={(event) => onInput(event.currentTarget.value)}
      onKeyDown={(event) => event.key === "Enter" && onEnter?.()}
    />
  );
}
