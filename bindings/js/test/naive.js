// The naive solver, which the engine must agree with. It shares no code with it.
//
// A tile is its letters, "." for a hole, "?" for a blank, or as in "a/e", "re-" and "-ing".

/** @typedef {[row: number, col: number]} Cell */

const BOGGLE_POINTS = [0, 0, 0, 1, 1, 2, 3, 5, 11];

/**
 * What a tile can spell.
 * @param {string} tile
 * @returns {string[]}
 */
function spellings(tile) {
  if (tile === ".") return [];
  if (tile === "?") return [..."abcdefghijklmnopqrstuvwxyz"];
  if (tile === "q") return ["qu"];
  return tile.replace("-", "").split("/");
}

/**
 * Whether a path comes before another in reading order.
 * @param {number[]} path
 * @param {number[]} other
 * @returns {boolean}
 */
function precedes(path, other) {
  const at = path.findIndex((cell, index) => cell !== other[index]);
  return at < 0 ? path.length < other.length : path[at] < other[at];
}

/** Follows every path that starts a word, under Boggle's rules. */
export class NaiveSolver {
  /** @param {Iterable<string>} words */
  constructor(words) {
    this.words = new Set(words);
    this.prefixes = new Set([...this.words].flatMap((word) => [...word].map((_, at) => word.slice(0, at + 1))));
  }

  /**
   * Each word with its first path in reading order: longest first, then in byte order.
   * @param {string[][]} rows
   * @returns {{ word: string, score: number, path: Cell[] }[]}
   */
  solve(rows) {
    const tiles = rows.flat();
    const texts = tiles.map(spellings);
    const cells = rows.flatMap((row, down) => row.map((_, across) => [down, across]));
    const all = [...cells.keys()];
    const neighbors = cells.map(([row, col]) =>
      all.filter((other) => Math.max(Math.abs(cells[other][0] - row), Math.abs(cells[other][1] - col)) === 1),
    );
    /** @type {Map<string, number[]>} */
    const paths = new Map();
    /** @type {(prefix: string, path: number[], nexts: number[]) => void} */
    const extend = (prefix, path, nexts) => {
      for (const next of nexts) {
        if (path.includes(next) || (tiles[next].endsWith("-") && path.length > 0)) continue;
        for (const text of texts[next]) {
          const word = prefix + text;
          if (!this.prefixes.has(word)) continue;
          const longer = [...path, next];
          const counts = word.length >= 3 && this.words.has(word);
          if (counts && (!paths.has(word) || precedes(longer, paths.get(word)))) paths.set(word, longer);
          if (!tiles[next].startsWith("-")) extend(word, longer, neighbors[next]);
        }
      }
    };
    extend("", [], all);
    return [...paths]
      .sort(([a], [b]) => b.length - a.length || (a < b ? -1 : 1))
      .map(([word, path]) => ({
        word,
        score: BOGGLE_POINTS[Math.min(word.length, 8)],
        path: path.map((cell) => cells[cell]),
      }));
  }
}
