import { useState } from "preact/hooks";
import { Refused, type Schema } from "../client";
import { type Chosen, useTable } from "../table/connection";
import { useLoad } from "../ui/hooks";

function noneIfRefused(error: unknown): Schema<"Option">[] {
  if (error instanceof Refused) return [];
  throw error;
}

/** Returns a chosen option as it is offered by now. One that is no longer offered is refused. */
export function useOffered({ option, prompt, character, menu }: Chosen): Schema<"Option"> {
  const { connection, view } = useTable();
  const [openedAt] = useState(view.seq);

  async function load() {
    if (prompt) return view.prompts?.find(({ id }) => id === prompt)?.answers ?? [];
    if (menu) return (await connection.menu()) ?? [];
    if (!character) return view.scene.options ?? [];
    if (view.seq === openedAt) return [option];
    return connection.form(character, option.key).then((form) => [form], noneIfRefused);
  }
  const offered = useLoad(load, [view.seq, view.prompts]).data;
  if (!offered) return option;
  const current = offered.find(({ key, group }) => key === option.key && group === option.group);
  return current ?? { ...option, refused: "this is no longer on offer, since the table has changed" };
}
