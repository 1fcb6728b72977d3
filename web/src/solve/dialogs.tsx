import type { Reading } from "gridlex-wasm";
import type { JSX } from "preact";
import { MOST_SIDE, type Grid } from "../board/board-view";
import { Dialog } from "../ui/dialog";
import { Readings } from "../ui/readings";
import type { Paste } from "./use-pasting";

interface Props<T> {
  onConfirm: (answer: T) => void;
  onClose: () => void;
}

/** The page solves one board at a time, so a reading of several is offered as each of them. */
function eachBoard(reading: Reading): Reading[] {
  if (reading.sample.length === 1) return [reading];
  return reading.sample.map((board, index) => ({
    description: `number ${index + 1} of ${reading.description}`,
    sample: [board],
    option: null,
  }));
}

export function PasteDialog(props: Props<string> & Paste): JSX.Element {
  const { text, problem, readings, onConfirm, onClose } = props;
  return (
    <Dialog
      title="Paste a board"
      action="Solve"
      problem={problem}
      remedies={
        <Readings
          readings={readings?.flatMap(eachBoard)}
          onChoose={({ sample: [board = ""] }) => onConfirm(board)}
        />
      }
      onConfirm={(field) => onConfirm(field("board"))}
      onClose={onClose}
    >
      <label>
        Rows, a table, or all the letters in one run
        <textarea name="board" class="letters" rows={6} required spellcheck={false} defaultValue={text} />
      </label>
    </Dialog>
  );
}

export function SizeDialog({
  grid,
  onConfirm,
  onClose,
}: Props<[number, number]> & { grid: Grid }): JSX.Element {
  const side = (label: string, name: "rows" | "cols"): JSX.Element => (
    <label>
      {label}
      <input name={name} type="number" min={1} max={MOST_SIDE} required defaultValue={String(grid[name])} />
    </label>
  );
  return (
    <Dialog
      title="Board size"
      action="Set size"
      onConfirm={(field) => onConfirm([Number(field("rows")), Number(field("cols"))])}
      onClose={onClose}
    >
      <div class="pair">
        {side("Rows", "rows")}
        {side("Columns", "cols")}
      </div>
    </Dialog>
  );
}

export function SoughtDialog({ list, onConfirm, onClose }: Props<string> & { list: string }): JSX.Element {
  return (
    <Dialog
      title="Words to find"
      action="Find"
      onConfirm={(field) => onConfirm(field("list").trim())}
      onClose={onClose}
    >
      <label>
        The puzzle's words, or nothing for every word
        <textarea name="list" rows={6} autocapitalize="none" defaultValue={list} />
      </label>
    </Dialog>
  );
}
