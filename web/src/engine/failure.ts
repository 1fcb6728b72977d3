import type { ErrorKind, Reading } from "gridlex-wasm";

/** What the worker says of a call that failed. */
export interface Fault {
  kind: ErrorKind;
  message: string;
  readings: Reading[];
}

/** A call to the worker that failed. */
export class Failure extends Error {
  readonly kind: ErrorKind;
  /** The ways to read a list or a board that is in doubt. */
  readonly readings: Reading[];

  constructor({ kind, message, readings }: Fault) {
    super(message);
    this.kind = kind;
    this.readings = readings;
  }
}

export function failureOf(error: unknown): Failure | undefined {
  return error instanceof Failure ? error : undefined;
}
