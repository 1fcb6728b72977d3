// WebAssembly has vector code of its own, which no native test runs.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Dictionary, Solver } from "gridlex-wasm";

import { NaiveSolver } from "./naive.js";

/** From 500 boards, a batch builds the table of the fast searches at once. The solver then keeps it. */
const BOARDS = 520;
const LETTERS = [..."eeeeeeaaaaiiiiooouuttttnnnssssrrrlllddhcmpgbywfkvxzj"];
/** They lie on both sides of 32 cells and of 63, where one search gives way to the next. */
const SIZES = [[4, 4], [4, 4], [4, 4], [5, 5], [5, 5], [4, 8], [8, 4], [5, 7], [6, 6], [7, 7], [7, 9], [8, 8], [9, 9]];
/** The tiles to put among the letters, and the most of them on a board. */
const MIXES = {
  "plain letters": [[], 0],
  "Qu": [["q"], 3],
  "blanks": [["?"], 2],
  "holes": [["."], 8],
  "tiles of several letters": [["th", "in", "er", "an", "ing", "tion"], 5],
  "either, start and end tiles": [["a/e", "s/t", "i/in", "e/er/r", "re-", "un-", "-ing", "-s"], 4],
  "every kind of tile": [["q", "?", ".", ".", "th", "er", "ing", "a/e", "t/th", "re-", "-ed"], 6],
};

const dictionary = await Dictionary.common();
const naive = new NaiveSolver(dictionary);

/**
 * @param {number} seed
 * @param {string[]} extras
 * @param {number} most
 * @returns {string[][][]}
 */
function randomBoards(seed, extras, most) {
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const pick = (items) => items[below(items.length)];
  return Array.from({ length: BOARDS }, (_, number) => {
    const [rows, cols] = SIZES[number % SIZES.length];
    const board = Array.from({ length: rows }, () => Array.from({ length: cols }, () => pick(LETTERS)));
    for (let left = most && 1 + below(most); left > 0; left--) pick(board)[below(cols)] = pick(extras);
    return board;
  });
}

for (const [index, [name, [extras, most]]] of Object.entries(MIXES).entries()) {
  test(`random boards with ${name} agree with the naive solver`, () => {
    const boards = randomBoards(index + 1, extras, most);
    const texts = boards.map((rows) =>
      rows.map((row) => row.map((tile) => (tile.length > 1 ? `[${tile}]` : tile)).join("")).join("/"),
    );
    const solver = new Solver(dictionary);
    const scores = solver.scoreMany(texts);
    const counts = new Map();
    for (const [at, text] of texts.entries()) {
      const words = naive.solve(boards[at]);
      const score = words.reduce((sum, word) => sum + word.score, 0);
      assert.deepEqual({ text, ...scores[at] }, { text, score, count: words.length });
      // Text compares many times faster than objects do.
      const line = ({ word, score, path }) => `${text}: ${word} ${score} ${path.join(" ")}`;
      assert.deepEqual(solver.solve(text).words.map(line), words.map(line));
      for (const { word } of words) counts.set(word, (counts.get(word) ?? 0) + 1);
    }
    const tally = [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || (a < b ? -1 : 1));
    assert.deepEqual(solver.tally(texts).map(({ word, boards }) => [word, boards]), tally);
    assert.ok(tally.length > 5000, `only ${tally.length} words were checked`);
  });
}
