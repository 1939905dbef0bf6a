import { Search } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../ui/Problem";

type Props = {
  label: string;
  placeholder: string;
  text: string;
  /** Whether the results are still those of earlier text. */
  busy: boolean;
  error?: Error;
  autofocus?: boolean;
  onInput: (text: string) => void;
  children: ComponentChildren;
};

const stops = "button, summary, .found-card";

/** A search box over its results. The arrows move among them, and Enter runs the first. */
export function Finder({ label, placeholder, text, busy, error, autofocus, onInput, children }: Props) {
  const box = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const [entered, setEntered] = useState(false);
  const results = () => [...(list.current?.querySelectorAll<HTMLElement>(stops) ?? [])].filter(isShown);

  // Enter waits for the results of all that was typed, or it could run something else.
  useEffect(() => {
    if (!entered || busy) return;
    setEntered(false);
    const [first] = results();
    first?.focus();
    if (!error) first?.click();
  }, [entered, busy]);

  function press(event: KeyboardEvent) {
    const inBox = event.target === box.current;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      const all = [box.current, ...results()];
      all[all.indexOf(event.target as HTMLElement) + step]?.focus();
    } else if (inBox && event.key === "Enter" && !event.isComposing) {
      event.preventDefault();
      setEntered(text.trim() !== "");
    } else if (!inBox && /^(\S|Backspace)$/.test(event.key) && !event.ctrlKey && !event.metaKey) {
      box.current?.focus(); // the key then goes into the box
    }
  }
  function type(typed: string) {
    setEntered(false);
    onInput(typed);
    list.current?.scrollTo(0, 0);
  }

  return (
    <search class="finder" data-typed={text.trim() !== ""} onKeyDown={press}>
      <div class="finder-box">
        <Search />
        <input
          ref={box}
          type="search"
          aria-label={label}
          placeholder={placeholder}
          maxLength={100}
          autofocus={autofocus}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterkeyhint="go"
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll, so the keyboard must reach it */}
      <div ref={list} class="finder-results" aria-busy={busy} tabIndex={0}>
        <Problem error={error} />
        {children}
      </div>
    </search>
  );
}

/** What is inside a closed <details> cannot take the focus. */
const isShown = (element: HTMLElement) => !element.closest("details:not([open]) > :not(summary)");
