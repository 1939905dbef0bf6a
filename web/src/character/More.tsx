import { useState } from "preact/hooks";
import { OptionButtons } from "../table/OptionButtons";
import { useSeat } from "../table/useSeat";
import { Dialog } from "../ui/Dialog";
import { matches, Search } from "../ui/Search";

/** Everything that the selected character can do, by group. */
export function More({ onClose }: { onClose: () => void }) {
  const { sheet } = useSeat();
  const [search, setSearch] = useState("");
  const all = sheet?.options ?? [];
  const found = all.filter(({ label, group }) => matches(search, `${group} ${label}`));
  return (
    <Dialog title={`${sheet?.card.name ?? "Nobody"} can…`} onClose={onClose}>
      <Search value={search} among={all.length} onInput={setSearch} />
      <div class="more">
        {[...Map.groupBy(found, ({ group }) => group)].map(([group, options]) => (
          <section key={group} class="stack" aria-label={group}>
            <h3>{group}</h3>
            <div class="chips">
              <OptionButtons options={options} character={sheet?.card.id} onChoose={onClose} />
            </div>
          </section>
        ))}
        {found.length === 0 && <p class="quiet">Nothing has all of those words.</p>}
      </div>
    </Dialog>
  );
}
