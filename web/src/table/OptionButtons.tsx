import type { Schema } from "../client";
import { type Source, useTable } from "./connection";

type Props = { options: Schema<"Option">[]; primary?: boolean; onChoose?: () => void } & Source;

/** A refused option can still be tapped, and then says why. */
export function OptionButtons({ options, primary, onChoose, ...source }: Props) {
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
            choose({ option, ...source });
          }}
        >
          {option.label}
        </button>
      ))}
    </>
  );
}
