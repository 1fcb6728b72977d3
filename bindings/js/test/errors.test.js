import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";

import * as gridlex from "gridlex-wasm";

const { Dictionary, GridlexError, Referee, Solver } = gridlex;
const words = Dictionary.fromWords(["cat", "cats"]);
const solver = new Solver(words);
const referee = new Referee(solver, "ca/ts");

test("an error has the library's message, a kind and a line", async () => {
  const cases = [
    [() => solver.solve("abc"), { kind: "invalid", name: "GridlexError" }],
    [() => new Solver(words, { rules: "chess" }), { kind: "invalid", message: /none of the presets boggle/ }],
    [() => new Solver(words, { rules: { toml: "\nreuse = 3" } }), { kind: "invalid", line: 2 }],
    [() => new Solver(Promise.resolve(words)), { message: /await it/ }],
    [() => solver.solve("ca/ts", { topp: 1 }), { message: /one of size, top, .*"topp"/ }],
    [() => solver.solve("ca/ts", { top: 2 ** 32 }), { message: /options.top must be a whole number/ }],
    [() => solver.scoreMany("ca/ts"), { message: /boards must be an array/ }],
    [() => gridlex.boardFromTiles([[{ letters: "a" }, { letters: "4" }]]), { message: /^B1: / }],
    [() => gridlex.boardFromTiles([[{ letters: "a" }], []]), { message: /tiles\[1\]/ }],
    [() => Dictionary.fromBytes(words.toBytes().subarray(0, 40)), { kind: "bad-index" }],
    [() => Dictionary.build(words.toBytes().subarray(0, 40)), { kind: "bad-index" }],
    [() => Dictionary.build(Buffer.from("ox\ncaf\xe9", "latin1")), { kind: "encoding", line: 2, readings: [] }],
    [() => solver.generate({ size: "5000x5000" }), { kind: "too-large" }],
    [() => gridlex.parseBoard("a".repeat(1025 * 1025)), { kind: "too-large" }],
    [() => solver.generate({ size: "2x2", containing: ["cat"], maxWords: 0 }), { kind: /invalid|unmet/ }],
    [() => new Solver(words, { maxSteps: 1 }).solve("???/???"), { kind: "step-limit" }],
  ];
  for (const [work, error] of cases) await assert.rejects(async () => work(), error, String(work));
});

test("a board in doubt has readings", async () => {
  const text = "Map\nCAT\nDOG\nBEE";
  const { message, summary, readings } = await (async () => solver.solve(text))().catch((error) => error);
  assert.deepEqual(readings.map(({ sample }) => sample), [["map/cat/dog/bee"], ["cat/dog/bee"]]);
  assert.equal(solver.solve(text, readings[1].option).board, "cat/dog/bee");
  assert.ok(message.includes("cat/dog/bee") && !summary.includes("cat/dog/bee"));
});

test("a freed object says so, and what was made from it lives on", () => {
  const freedWords = Dictionary.fromWords(["cat"]);
  const freedSolver = new Solver(freedWords);
  const freedReferee = new Referee(freedSolver, "ca/ts");
  const cursor = freedWords.cursor();
  freedWords.free();
  freedWords.free();
  assert.equal(freedSolver.score("ca/ts").count, 1);
  freedSolver.free();
  assert.equal(freedReferee.word("cat").score, 1);
  freedReferee.free();
  const uses = [
    () => freedWords.size,
    () => cursor.step("c"),
    () => new Solver(freedWords),
    () => gridlex.parseBoard("ca/ts", { dictionary: freedWords }),
    () => freedSolver.scoreMany([]),
    () => freedSolver.tally([]),
    () => freedSolver.generate(),
    () => new Referee(freedSolver, "ca/ts"),
    () => freedReferee.word("cat"),
  ];
  for (const use of uses) assert.throws(use, { kind: "invalid", message: /has been freed/ });
});

test("no odd value in any place traps, or throws another kind of error", async () => {
  const scalars = [undefined, null, true, -1, 0, 1.5, NaN, Infinity, 2 ** 31, 2 ** 32 - 1, 1e300, 2n ** 64n];
  const others = ["", "\0", "\ud800", "é".repeat(300), Symbol("odd"), () => 1, {}, new Uint8Array(3), words, solver];
  const values = [...scalars, ...others].flatMap((value) => [value, [value], [[value]], [value, value]]);
  const withEach = (keys, work) => keys.split(" ").map((key) => (value) => work({ [key]: value }));
  const places = [
    ...[Dictionary.fromBytes, Dictionary.fromWords, Dictionary.build],
    ...[gridlex.parseBoard, gridlex.boardFromTiles, gridlex.describeRules, gridlex.splitList],
    ...["has", "id", "word", "normalize", "search"].map((name) => (value) => words[name](value)),
    ...["solve", "score", "scoreMany", "tally", "parseBoard", "canonical"].map((name) => (value) => solver[name](value)),
    ...["word", "path", "round"].map((name) => (value) => referee[name](value)),
    (value) => new Dictionary(value),
    (value) => new Solver(value),
    (value) => new Referee(value, value),
    (value) => referee.path([[0, 0], value]),
    (value) => solver.find("ca/ts", value),
    (value) => words.cursor().step(value),
    ...withEach("rules maxSteps", (options) => new Solver(words, options).solve("ca/ts")),
    ...withEach("toml minLen points neighbors reuse", (rules) => new Solver(words, { rules }).solve("ca/ts")),
    ...withEach("size top through paths", (options) => solver.solve("cats", options)),
    ...withEach("kind letters bonus value", (tile) => gridlex.boardFromTiles([[{ letters: "a", ...tile }]])),
    ...withEach("pattern anagram rack distance minLen limit", (query) => words.search({ near: "cat", ...query })),
    ...withEach("language layout encoding minLen maxLen exclude", (options) => Dictionary.build("cat", options)),
    ...withEach("seed number size dice customDice maxWords containing words avoid", (options) => solver.generate(options)),
    ...withEach("top size customDice seconds target signal", (options) => solver.optimize({ tries: 1, ...options })),
  ];
  for (const place of places) {
    for (const value of values) {
      try {
        await place(value);
      } catch (error) {
        assert.ok(error instanceof GridlexError && error.kind !== "internal", `${place}, ${inspect(value)}: ${error}`);
      }
    }
  }
  assert.equal(solver.score("ca/ts").count, 2);
});
