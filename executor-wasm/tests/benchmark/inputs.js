// What the benchmark is given. It differs at each run, so that nothing can be tuned to it.
import { randomInt } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const SEED = Number(process.env.BACKROOMS_TEST_SEED ?? randomInt(1, 1_000_000));
export const DATA = fileURLToPath(new URL("../../../data", import.meta.url));
/** The larger is near the limit of a question file. */
export const ROWS = [10, 5000];

export const FOLDER = mkdtempSync(join(tmpdir(), "backrooms-benchmark-"));
process.on("exit", () => rmSync(FOLDER, { recursive: true }));

/** A teacher's sums, fractions and algebra. */
export function questions(rows) {
  const row = (_, index) => {
    const [a, b] = [2 + ((SEED + index * 7919) % 997), 2 + index];
    return [`What is ${a} + ${b}?,${a + b}`, `Simplify ${a}/${a * b},1/${b}`, `Expand ${a}(x + ${b}),${a}x + ${a * b}`][index % 3];
  };
  return `Question,Answer\n${Array.from({ length: rows }, row).join("\n")}\n`;
}

export function questionFile(rows) {
  const path = join(FOLDER, `${rows}.csv`);
  writeFileSync(path, questions(rows));
  return path;
}

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
