import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { sentence } from "../ui/text";
import { failureOf, type Failure } from "./failure";

export interface Answer<T> {
  /** The answer to the current question, once it has come. */
  value: T | undefined;
  /** The latest answer, which may be to an earlier question. */
  latest: T | undefined;
  problem: string | undefined;
  /** The problem in full, if it came from the worker. */
  failure: Failure | undefined;
  retry: () => void;
}

/** Asks whenever `inputs` change, and cancels the question before. `ask` may give nothing, to ask nothing. */
export function useAnswer<T>(
  ask: (signal: AbortSignal) => Promise<T> | undefined,
  inputs: unknown[],
): Answer<T> {
  const [tries, setTries] = useState(0);
  const question = useMemo(() => Symbol(), [...inputs, tries]);
  const [answered, setAnswered] = useState<{ question: symbol; value: T }>();
  const [failed, setFailed] = useState<{ question: symbol; error: unknown }>();
  // A plain effect would wait for the next frame.
  useLayoutEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    ask(signal)?.then(
      (value) => signal.aborted || setAnswered({ question, value }),
      (error) => signal.aborted || setFailed({ question, error }),
    );
    return () => controller.abort();
  }, [question]);
  return {
    value: answered?.question === question ? answered.value : undefined,
    latest: answered?.value,
    problem: failed?.question === question ? sentence(failed.error) : undefined,
    failure: failed?.question === question ? failureOf(failed.error) : undefined,
    retry: () => setTries(tries + 1),
  };
}
