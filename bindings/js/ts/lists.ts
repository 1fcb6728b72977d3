import * as check from "./check.js";
import type { Spelling } from "./dictionary.js";
import { borrow, load, once } from "./engine.js";
import { call, callForJson } from "./error.js";
import start, { RawBuilder } from "./wasm/gridlex_lists.js";

/** Where the words are in a list. */
export type Layout =
  | "plain"
  | "word-first"
  | "count-first"
  | "hunspell"
  | "json"
  | "split"
  | "json-keys"
  | "json-values"
  | "groups";

/** How to read a list. A list with one fair reading needs neither. */
export interface ListOptions {
  layout?: Layout;
  /** The column of a table, or the key of JSON records, that has the words: a name, or a number from 1. */
  column?: string | number;
}

type Content = string | Uint8Array | ArrayBuffer;

/**
 * The content of a word list or an index, or a hunspell `.dic` with its `.aff`. A `name` such as
 * `es_ES.dic` gives the language. A `.dic` with no `.aff` needs `stemsOnly`.
 */
export type ListInput = Content | { dic: Content; aff?: Content; name?: string };

export interface BuildOptions extends Spelling, ListOptions {
  /** A label such as `latin1`, for lists that are not UTF-8 and have no byte order mark. */
  encoding?: string;
  minLen?: number;
  maxLen?: number;
  /** Leaves out names. */
  skipCapitalized?: boolean;
  /** Takes a hunspell dictionary's stems, without their affixes. */
  stemsOnly?: boolean;
  /** Lists of words to leave out. */
  exclude?: ListInput | readonly ListInput[];
}

/** How one list was read, in the words of `gridlex build`. */
export interface ListReport {
  encoding: string;
  /** A phrase, such as `one word a line`. */
  layout: string;
  /** How many entries were taken as words, repeats included. */
  kept: number;
  /** For each kind of entry that was skipped, a phrase with the count and an example. */
  skipped: string[];
}

interface List {
  words: Uint8Array;
  aff?: Uint8Array;
  name?: string;
}

const content: check.Check<Uint8Array> = (value, name) =>
  typeof value === "string" ? new TextEncoder().encode(value) : check.bytes(value, name);

const list: check.Check<List> = (value, name) =>
  check.isObject(value) && "dic" in value
    ? {
        words: content(value.dic, `${name}.dic`),
        ...(value.aff !== undefined && { aff: content(value.aff, `${name}.aff`) }),
        ...(value.name !== undefined && { name: check.text(value.name, `${name}.name`) }),
      }
    : { words: content(value, name) };

const oneOrMoreLists: check.Check<List[]> = (value, name) =>
  Array.isArray(value) ? check.listOf(list)(value, name) : [list(value, name)];

const buildOptions = check.options({
  language: check.text,
  foldAccents: check.flag,
  ...check.LIST_OPTIONS,
  encoding: check.text,
  minLen: check.whole,
  maxLen: check.whole,
  skipCapitalized: check.flag,
  stemsOnly: check.flag,
  exclude: oneOrMoreLists,
});

const startReader = once(() => load("lists", (bytes) => start({ module_or_path: bytes })));

/** The bytes of the index of `lists`, and a report on each list and then on each exclusion. */
export async function buildIndex(lists: unknown, options: unknown): Promise<{ index: Uint8Array; reports: ListReport[] }> {
  const added = oneOrMoreLists(lists, "lists");
  const { exclude = [], ...settings } = buildOptions(options, "options");
  await startReader();
  const builder = call(() => RawBuilder.create(JSON.stringify(settings)));
  return borrow(builder, () => {
    for (const { name = "", words } of added) {
      call(() => {
        builder.look_ahead(name, words);
      });
    }
    const reports = [
      ...added.map(({ words, aff }) => callForJson(() => builder.add(words, aff)) as ListReport),
      ...exclude.map(({ words, aff }) => callForJson(() => builder.exclude(words, aff)) as ListReport),
    ];
    return { index: call(() => builder.finish()), reports };
  });
}
