import type { Schema } from "../client";

export function Meters({ meters, explained }: { meters: Schema<"Meter">[]; explained?: boolean }) {
  return (
    <span class="meters">
      {meters.map((meter) => (
        <span key={meter.label} class="meter" data-style={meter.style} title={meter.why}>
          <span class="spread">
            <span class="label">{meter.label}</span>
            <Reading meter={meter} />
          </span>
          {meter.style === "bar" && (
            <span class="track" data-low={meter.value * 2 <= meter.max}>
              <span style={{ width: `${(100 * Math.max(0, meter.value)) / Math.max(1, meter.max)}%` }} />
            </span>
          )}
          {meter.note && <small class="note">{meter.note}</small>}
          {explained && meter.why && <small class="why">{meter.why}</small>}
        </span>
      ))}
    </span>
  );
}

function Reading({ meter }: { meter: Schema<"Meter"> }) {
  if (meter.style === "boxes") {
    return (
      <span class="boxes" role="img" aria-label={`${meter.value} of ${meter.max}`}>
        {Array.from({ length: meter.max }, (_, box) => (
          <i key={box} data-filled={box < meter.value} />
        ))}
      </span>
    );
  }
  return (
    <b class="number">
      {meter.value}
      {(meter.style === "bar" || meter.value !== meter.max) && <small>/{meter.max}</small>}
    </b>
  );
}
