import type { ComponentChildren } from "preact";
import { About } from "./About";

/** The frame of every page that is not a table. */
export function Welcome({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <main class="welcome stack">
      <p class="brand">
        <img src="/icon.svg" alt="" width={28} height={28} /> Referee
      </p>
      <h1>{title}</h1>
      {children}
      <About />
    </main>
  );
}
