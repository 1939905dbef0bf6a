import { Minus, Plus } from "lucide-preact";

type Props = {
  label: string;
  value: number;
  min: number;
  max: number;
  onStep: (change: number) => void;
  /** With this, the number can also be typed. */
  onType?: (value: number) => void;
};

export function Stepper({ label, value, min, max, onStep, onType }: Props) {
  return (
    <span class="stepper">
      <button
        type="button"
        class="icon"
        aria-label={`Less ${label}`}
        disabled={value <= min}
        onClick={() => onStep(-1)}
      >
        <Minus />
      </button>
      {onType ? (
        <input
          type="number"
          aria-label={label}
          value={value}
          min={min}
          max={max}
          onInput={({ currentTarget }) => currentTarget.value && onType(currentTarget.valueAsNumber)}
        />
      ) : (
        <output aria-label={label}>{value}</output>
      )}
      <button type="button" class="icon" aria-label={`More ${label}`} disabled={value >= max} onClick={() => onStep(1)}>
        <Plus />
      </button>
    </span>
  );
}
