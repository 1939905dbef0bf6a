import { useTable } from "./connection";
import { Newcomers } from "./Newcomers";

/** What to do next, for a GM whose scene is empty or a player with no character. */
export function FirstSteps() {
  const { gm } = useTable().view;
  return (
    <div class="panel stack">
      <h2>{gm ? "Nobody is here yet" : "You have no character yet"}</h2>
      <p>
        {gm
          ? "Build a character or add some from files. The Scene menu adds foes and a map, and moves the party."
          : "Build one, bring a file, or take one that is free."}
      </p>
      <Newcomers />
    </div>
  );
}
