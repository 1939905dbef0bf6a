import { Refused } from "../client";

/** Messages are written to follow a place, as in a terminal. Here they stand alone. */
export function sentence(text: string): string {
  const startsWithFile = /^\S+[.:]\S/.test(text);
  return (startsWithFile ? text : text.charAt(0).toUpperCase() + text.slice(1)) + (/[.?]$/.test(text) ? "" : ".");
}

export function Problem({ error }: { error?: Error }) {
  if (!error) return null;
  const rule = error instanceof Refused ? error.problem.rule : undefined;
  return (
    <p class="problem" role="alert">
      {sentence(error.message)}
      {rule && <small>Rule: {rule}</small>}
    </p>
  );
}
