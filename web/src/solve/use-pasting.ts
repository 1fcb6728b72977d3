// Reading a board from pasted or linked text.

import type { Reading } from "gridlex-wasm";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gridOf, refuseIfTooLarge, type Grid } from "../board/board-view";
import { engine } from "../engine/client";
import { failureOf } from "../engine/failure";
import { sentence } from "../ui/text";
import type { Question } from "./use-question";

/** Pasted text, and why it was not read. */
export interface Paste {
  text: string;
  problem?: string;
  readings?: Reading[];
}

export interface Pasting {
  isReading: boolean;
  /** What the paste dialog holds, if it is open. */
  dialog: Paste | undefined;
  openDialog: () => void;
  closeDialog: () => void;
  /** Reads `text`, in place of any that is still being read. A mistake in it opens the dialog. */
  read: (text: string, onRead: (grid: Grid) => void) => void;
}

export function usePasting({ game, grid }: Question): Pasting {
  const [isReading, setIsReading] = useState(false);
  const [dialog, setDialog] = useState<Pasting["dialog"]>();
  const reading = useRef<AbortController>();
  useLayoutEffect(() => () => reading.current?.abort(), []);

  const read = async (text: string, onRead: (grid: Grid) => void): Promise<void> => {
    reading.current?.abort();
    reading.current = new AbortController();
    setIsReading(true);
    try {
      const board = await engine.call("parse", [game, text, [grid.rows, grid.cols]], reading.current.signal);
      const pasted = gridOf(refuseIfTooLarge(board));
      setDialog(undefined);
      onRead(pasted);
    } catch (error) {
      setDialog({ text, problem: sentence(error), readings: failureOf(error)?.readings });
    }
    setIsReading(false);
  };
  return {
    isReading,
    dialog,
    openDialog: () => setDialog({ text: "" }),
    closeDialog: () => setDialog(undefined),
    read: (text, onRead) => void read(text, onRead),
  };
}

/** Calls `onPaste` with text that is pasted anywhere but in a dialog. */
export function usePasteEvents(onPaste: (text: string) => void): void {
  useLayoutEffect(() => {
    const listener = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData("text");
      if (!text || document.querySelector("dialog")) return;
      event.preventDefault();
      onPaste(text);
    };
    document.addEventListener("paste", listener);
    return () => document.removeEventListener("paste", listener);
  });
}
