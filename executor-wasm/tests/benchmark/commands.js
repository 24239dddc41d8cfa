// Each subcommand, from start to exit.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { DATA, FOLDER, questionFile, ROWS, SEED, timed } from "./inputs.js";

const run = (...args) => execFileSync(process.env.BACKROOMS, args.map(String), { cwd: FOLDER, maxBuffer: 1 << 28, stdio: "pipe" });
const row = (feature, input, ...args) => [feature, input, () => timed(() => run(...args))];

export function* commands() {
  const seed = ["--seed", SEED];
  yield row("topics", "", "topics");
  for (const count of [10, 10_000]) yield row("questions", `${count} of all topics`, "questions", ...seed, "--count", count, "--categories", "everything");
  yield row("questions --try", "a fraction", "questions", "--try", "6/8", "--answer", "3/4");
  yield row("questions --try", "a high power", "questions", "--try", "(x+y+1)^12", "--answer", "(1+y+x)^12");
  for (const rows of ROWS) yield row("preview", `${rows} rows`, "preview", questionFile(rows));
  for (const level of [1, 50]) yield row("map", `level ${level}`, "map", ...seed, "--level", level);
  yield row("map", "Key Hunt", "map", ...seed, "--level", 1, "--mode", "key-hunt");
  yield row("map", "a homework", "map", "--level", 1, "--homework", `?homework=${SEED}&categories=surds&goal=20`);
  yield row("check", "all the data", "check", "--data", DATA);
  yield row("pack", "all the data", "pack", "text.pack", "--data", DATA);
  yield row("pack --binary", "all the data", "pack", "--binary", "binary.pack", "--data", DATA);

  const bot = ["autoplay", "--headless", "--json"];
  for (const level of [1, 50]) {
    const scholar = [...bot, ...seed, "--levels", level, "--style", "scholar", "--retry"];
    yield row("autoplay", `a scholar, level ${level}`, ...scholar);
    const recording = join(FOLDER, `${level}.recording`);
    const { challenge } = JSON.parse(run(...scholar, "--record", recording));
    yield row("replay", `a scholar, level ${level}`, "replay", recording, "--headless");
    yield row("autoplay --challenge", `level ${level}`, ...bot, "--challenge", challenge);
  }
  for (const mode of ["key-hunt", "emoji-dash"]) yield row("autoplay", mode, ...bot, ...seed, "--levels", 1, "--mode", mode);
}
