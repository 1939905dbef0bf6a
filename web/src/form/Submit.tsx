import { EyeOff } from "lucide-preact";
import { entryFor } from "../character/weapons";
import { overridable } from "../client";
import { useTable } from "../table/connection";
import { useSeat } from "../table/useSeat";
import type { OptionForm } from "./useOptionForm";
import { submitLabel } from "./wording";

/** A form's one button, with the GM's ways around a refusal and the players' eyes. */
export function Submit({ form, autofocus }: { form: OptionForm; autofocus?: boolean }) {
  const { gm } = useTable().view;
  const { sheet } = useSeat();
  const { option } = form;
  const values = form.blanks.map(({ value }) => value);
  const hasMagazine = Boolean(entryFor(sheet, option)?.meter);
  return (
    <div class="verdict">
      {gm && overridable(form.problem) ? (
        <button type="button" class="primary warn" disabled={form.busy} onClick={form.override}>
          Override the rule
        </button>
      ) : (
        <button type="submit" class="primary" autofocus={autofocus} disabled={!form.line || form.busy}>
          {submitLabel(option, values, hasMagazine)}
        </button>
      )}
      {gm && !form.prompt && option.tab !== "scenes" && (
        <button
          type="button"
          class="chip icon"
          aria-label="In secret"
          aria-pressed={form.secretly}
          title="In secret: keep this out of the players' log"
          onClick={() => form.setSecretly(!form.secretly)}
        >
          <EyeOff />
        </button>
      )}
    </div>
  );
}
