import type { Schema } from "../client";
import { useTable } from "./connection";

type Props = { options: Schema<"Option">[]; prompt?: string; primary?: boolean; onChoose?: () => void };

/** A refused option can still be tapped, and then says why. */
export function OptionButtons({ options, prompt, primary, onChoose }: Props) {
  const { choose } = useTable();
  return (
    <>
      {options.map((option) => (
        <button
          key={option.key}
          type="button"
          class={primary ? "primary" : undefined}
          aria-disabled={Boolean(option.refused)}
          title={option.refused ?? option.hint}
          onClick={() => {
            onChoose?.();
            choose({ option, prompt });
          }}
        >
          {option.label}
        </button>
      ))}
    </>
  );
}
