import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

// The package does not export its memory, so it is caught as the engine starts.
let memory;
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...given) {
    super(...given);
    memory = this.exports.memory;
  }
};
const { Dictionary, Referee, Solver, parseBoard } = await import("gridlex-wasm");
const index = (await Dictionary.common()).toBytes();

/** Repeats `work`, and gives the growth of the engine's memory after the first rounds. */
async function growth(work) {
  const sizes = [];
  for (let round = 0; round < 40; round++) {
    await work();
    sizes.push(memory.buffer.byteLength);
  }
  return sizes.at(-1) - sizes[4];
}

function play() {
  const dictionary = Dictionary.fromBytes(index);
  const solver = new Solver(dictionary);
  solver.solve("cats/doge/bird/fish");
  return [dictionary, solver, new Referee(solver, "ca/ts")];
}

// Keeping one dictionary from each round would add over thirty times its size.
const SLACK = 8 * index.length;

test("dropped objects are freed", async () => {
  const grown = await growth(async () => {
    play();
    collectGarbage();
    await setTimeout(1);
  });
  assert.ok(grown < SLACK, `grew by ${grown}`);
});

test("free gives memory back at once", async () => {
  assert.ok((await growth(() => play().forEach((object) => object.free()))) < SLACK);
});

test("errors and searches leave nothing behind", async () => {
  const [, solver] = play();
  const grown = await growth(async () => {
    assert.throws(() => parseBoard(`${"a".repeat(index.length)}/[`));
    assert.throws(() => Dictionary.fromBytes(index.subarray(1)));
    solver.tally(["ca/ts"]);
    assert.throws(() => solver.tally(["ca/ts", "abc"]));
    await solver.optimize({ tries: 1 });
  });
  assert.ok(grown < SLACK, `grew by ${grown}`);
});

test("objects that are kept do show as growth", async () => {
  const kept = [];
  assert.ok((await growth(() => kept.push(play()))) > SLACK);
});
