// The desktop game and the editor, from their start until they show what was asked for.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { DATA, FOLDER, questionFile, ROWS, SEED, timed } from "./inputs.js";

async function until(program, args, holds, cwd = FOLDER) {
  const env = { ...process.env, XDG_DATA_HOME: FOLDER, XDG_CONFIG_HOME: FOLDER };
  const child = spawn(program, ["--status", ...args.map(String)], { cwd, env, stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(child, "exit");
  const time = await timed(async () => {
    for await (const line of createInterface(child.stdout)) {
      if (line.startsWith("{") && holds(JSON.parse(line))) return;
    }
    throw new Error(`${program} ${args.join(" ")} ended too soon`);
  });
  child.kill();
  await ended;
  return time;
}

export function* window() {
  const row = (input, holds, ...args) => ["start", input, () => until(process.env.BACKROOMS, ["--seed", SEED, ...args], holds)];
  const plays = (now) => now.seconds > 0;
  yield row("the title", (now) => now.screen === "title");
  for (const level of [1, 50]) yield row(`level ${level}`, plays, "--level", level);
  for (const rows of ROWS) yield row(`a file of ${rows} rows`, plays, "--level", 1, "--pack", questionFile(rows));
  for (const mode of ["key-hunt", "emoji-dash"]) yield row(mode, (now) => now.mode === mode, "--mode", mode);
}

export function* editor() {
  const [program, project] = [join(dirname(process.env.BACKROOMS), "editor"), join(FOLDER, "project")];
  cpSync(DATA, join(project, "data"), { recursive: true });
  for (const file of ["rules/empty.rgs", "catalogues/levels.rgs"]) {
    const path = `data/${file}`;
    const isReady = (now) => now.tab === path && Object.keys(now.widgets).some((name) => /^Check: .*fault/.test(name));
    yield ["open and check", file, () => until(program, [path], isReady, project)];
  }
}
