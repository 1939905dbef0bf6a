import type { ComponentChildren } from "preact";
import { About } from "./About";

type Props = { title: string; lead?: string; children: ComponentChildren };

/** The frame of every page that is not a table. */
export function Welcome({ title, lead, children }: Props) {
  return (
    <main class="welcome stack">
      <p class="brand">
        <img src="/icon.svg" alt="" width={28} height={28} /> Referee
      </p>
      <header>
        <h1>{title}</h1>
        {lead && <p class="quiet">{lead}</p>}
      </header>
      {children}
      <About />
    </main>
  );
}
