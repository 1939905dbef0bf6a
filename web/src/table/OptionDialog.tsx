import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { useAction, useLoad } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { type Chosen, useTable } from "./connection";
import { Field } from "./Field";
import { Lines } from "./Log";
import { initialValues, lineOf } from "./line";

type Props = { chosen: Chosen; selected: number; onClose: () => void };

/** The form of one option. The server tries its line after every change, so a refusal shows before anything is done. */
export function OptionDialog({ chosen: { option, prompt, preset }, selected, onClose }: Props) {
  const { connection, view } = useTable();
  const fields = option.fields ?? [];
  const [values, setValues] = useState(() => initialValues(fields, preset));
  const line = lineOf(option, values);
  const preview = useLoad(async () => (line ? connection.preview({ line, prompt }) : undefined), [line, view.seq]);
  const play = useAction(async () => {
    await connection.play({ line, prompt });
    onClose();
  });
  const problem = play.error ?? (play.busy ? undefined : preview.error);
  const blanks = (rare: boolean) =>
    fields.map(
      (field, i) =>
        Boolean(field.rare) === rare && (
          <Field
            key={i}
            field={field}
            value={values[i] ?? ""}
            selected={selected}
            onChange={(value) => {
              play.dismiss();
              setValues((before) => before.with(i, value));
            }}
          />
        ),
    );

  return (
    <Dialog title={option.label} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          play.run();
        }}
      >
        {option.hint && <p class="quiet">{option.hint}</p>}
        {blanks(false)}
        {fields.some((field) => field.rare) && (
          <details>
            <summary>More</summary>
            <div class="stack">{blanks(true)}</div>
          </details>
        )}
        <footer class="stack">
          <div class="forecast" aria-busy={!preview.fresh}>
            <Problem error={problem} />
            {!problem && (preview.data?.roll || preview.data?.lines) && (
              <div class="preview">
                <small class="quiet">What will happen</small>
                <Lines lines={preview.data.lines ?? []} />
                {preview.data.roll && <p>{preview.data.roll}</p>}
              </div>
            )}
          </div>
          <button type="submit" class="primary" disabled={!line || play.busy}>
            {preview.data?.roll ? "Roll" : "Do it"}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
