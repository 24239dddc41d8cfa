// The rules, as `../src` offers them. What they refuse is thrown as a sentence for the teacher.
import { loading, stamped } from "../../page/download.js";
import { unpackProgram } from "../../page/unpack.js";

/**
 * @typedef {{id: string, name: string, strand: string, year: number}} Topic
 * @typedef {{topics: Topic[], currencies: string[], roles: [string, string][], tiers: number, largestFile: number,
 *   largestGoal: number, longestTitle: number, longestSheet: number}} Catalogue
 * @typedef {{topics: string[], hardest: number, currency: string, pack?: string}} Questions
 * @typedef {{prompt: string, choices: string[], answer: string, steps: string[], diagram: string | null}} Shown
 *
 * @typedef {Record<string, unknown>} Say
 * @typedef {{letter: string, heading: string, samples: string[], role: string}} Column
 * @typedef {{row: number, question: string, answer: string, choices: string[], solution: string}} Row
 * @typedef {{message: string, options: {label: string, say: Say}[]}} Doubt
 * @typedef {{format: string, unit: string, sheets: string[], sheet: number, header: boolean, columns: Column[],
 *   questions: Row[], faults: {message: string}[], doubts: Doubt[], notes: string[], pack: string | null}} Reading
 *
 * @typedef {{goal: number, title: string, serial: number, noGuns: boolean, noJumpscares: boolean, noEntities: boolean,
 *   questionsOnly: boolean}} Terms
 * @typedef {{name: string, link: string, isLong: boolean, qr: {svg: string, isDense: boolean} | null}} Handout
 *
 * @typedef {{right: number, asked: number, helped: number}} Mark
 * @typedef {Mark & {name: string, reached_goal: boolean, minutes: number, by_topic: Mark[]}} Pupil
 * @typedef {{name: string, goal: number, topics: (Mark & {name: string})[], pupils: Pupil[],
 *   missed: {topic: string, pupils: string[]}[], shown: Shown[], slips: {sentence: string, topics: string[], pupils: string[]}[],
 *   problems: {line: number, message: string}[], csv: string}} Marks
 */

/** @type {Record<string, (...values: unknown[]) => string>} */
let exported;

export async function loadRules() {
  const [glue, wasm] = await Promise.all([
    loading("desk-rules.js", (name) => import(stamped(name))),
    loading("desk.xz.bin", unpackProgram),
  ]);
  await loading("desk.xz.bin", () => glue.default({ module_or_path: wasm }));
  exported = glue;
}

export const rules = {
  /** @type {() => Catalogue} */
  catalogue: () => JSON.parse(exported.catalogue()),
  /** @type {(text: string) => (string | [string, string])[]} */
  pieces: (text) => JSON.parse(exported.pieces(text)),
  /** @type {(topic: string, tier: number, number: number, currency: string) => Shown} */
  sample: (...values) => JSON.parse(exported.sample(...values)),
  /** @type {(bytes: Uint8Array, say: Say) => Reading} */
  read: (bytes, say) => JSON.parse(exported.read(bytes, JSON.stringify(say))),
  /** @type {(questions: Questions, terms: Terms, game: string) => Handout} */
  set: (questions, terms, game) => JSON.parse(exported.set(JSON.stringify(questions), JSON.stringify(terms), game)),
  /** @type {(link: string, codes: string) => Marks} */
  mark: (...values) => JSON.parse(exported.mark(...values)),
  /** @type {(links: string[], codes: string) => number[]} */
  countCodes: (links, codes) => JSON.parse(exported.count_codes(JSON.stringify(links), codes)),
  /** @type {(questions: Questions, title: string, count: number, seed: number) => string} */
  worksheet: (questions, ...values) => exported.worksheet(JSON.stringify(questions), ...values),
};

/** A seed or serial that has most likely not been used. */
export const fresh = () => crypto.getRandomValues(new Uint32Array(1))[0];
