import { EyeOff } from "lucide-preact";
import { useState } from "preact/hooks";
import { overridable, type Schema } from "../client";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { useAction, useLoad } from "../ui/hooks";
import { Problem } from "../ui/Problem";
import { type Chosen, useTable } from "./connection";
import { Field } from "./Field";
import { Lines } from "./Log";
import { initialValues, keysOf, lineOf, valuesOf } from "./line";
import { Odds } from "./Odds";
import { useOffered } from "./offered";

type Props = { chosen: Chosen; selected: number; outlook?: Schema<"Outlook">; onClose: () => void };

/** The form of one option. The server tries its line after every change, so a refusal shows before anything is done. */
export function OptionDialog({ chosen, selected, outlook, onClose }: Props) {
  const { connection, view } = useTable();
  const { prompt, preset } = chosen;
  const option = useOffered(chosen);
  const fields = option.fields ?? [];
  const keys = keysOf(fields);
  const [filled, setFilled] = useState(() => initialValues(fields, preset));
  const values = valuesOf(fields, filled);
  const [secretly, setSecretly] = useState(false);
  const written = lineOf(option, values);
  const line = written && (secretly ? `secretly ${written}` : written);
  const preview = useLoad(async () => (line ? connection.preview({ line, prompt }) : undefined), [line, view.seq]);
  const play = useAction(async (direction: string) => {
    await connection.play({ line: direction + line, prompt });
    onClose();
  });
  // With a blank left there is no line to try, so the option's own refusal stands in.
  const refusal = !line && option.refused ? new Error(option.refused) : preview.error;
  const problem = play.error ?? (play.busy ? undefined : refusal);
  const blanks = (rare: boolean) =>
    fields.map(
      (field, i) =>
        Boolean(field.rare) === rare && (
          <Field
            key={keys[i]}
            field={field}
            value={values[i] ?? ""}
            selected={selected}
            outlook={outlook}
            onChange={(value) => {
              play.dismiss();
              setFilled((before) => ({ ...before, [keys[i] ?? ""]: value }));
            }}
          />
        ),
    );

  return (
    <Dialog title={option.label} onClose={onClose}>
      <Form class="stack" onSubmit={() => play.run("")}>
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
            {!problem && (preview.data?.roll || preview.data?.lines || preview.data?.odds) && (
              // biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll, so the keyboard must reach it
              <div class="preview" tabIndex={0}>
                {preview.data.odds ? <Odds odds={preview.data.odds} /> : <small class="quiet">What will happen</small>}
                <Lines lines={preview.data.lines ?? []} />
                {preview.data.roll && <p class="quiet">{preview.data.roll}</p>}
              </div>
            )}
          </div>
          <div class="verdict">
            {view.gm && overridable(problem) ? (
              <button type="button" class="primary warn" disabled={play.busy} onClick={() => play.run("override ")}>
                Do it anyway
              </button>
            ) : (
              <button
                type="submit"
                class="primary"
                autofocus={!fields.some(({ kind, rare }) => kind === "text" && !rare)}
                disabled={!line || play.busy}
              >
                {preview.data?.roll ? "Roll" : "Do it"}
              </button>
            )}
            {view.gm && !prompt && option.tab !== "scenes" && (
              <button
                type="button"
                class="chip"
                aria-pressed={secretly}
                title="Keep this out of the players' log"
                onClick={() => setSecretly(!secretly)}
              >
                <EyeOff /> In secret
              </button>
            )}
          </div>
        </footer>
      </Form>
    </Dialog>
  );
}
