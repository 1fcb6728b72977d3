import type { Reading } from "gridlex-wasm";
import type { JSX } from "preact";
import { capitalized } from "./text";

interface Props {
  readings: Reading[] | undefined;
  onChoose: (reading: Reading) => void;
}

/** A button for each way to read a list or a board, if it is in doubt. */
export function Readings({ readings, onChoose }: Props): JSX.Element | null {
  if (!readings?.length) return null;
  return (
    <div class="readings" role="group" aria-label="Which did you mean?">
      {readings.map((reading) => (
        <button type="button" onClick={() => onChoose(reading)}>
          <span>{capitalized(reading.description)}</span>{" "}
          <small dir="auto">{reading.sample.join(", ")}</small>
        </button>
      ))}
    </div>
  );
}
