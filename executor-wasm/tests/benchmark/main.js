// Times each feature through each interface, on a small input and a large one. Run scripts/benchmark.
import { commands } from "./commands.js";
import { SEED } from "./inputs.js";
import { desk, page } from "./pages.js";
import { editor, window } from "./windows.js";

const ROUNDS = 3;
/** Each yields a feature, its input, and a function that gives the milliseconds that it took. */
const INTERFACES = { commands, window, editor, page, desk };

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(INTERFACES, name));
if (unknown) {
  console.error(`benchmark: there is no interface '${unknown}': choose from ${Object.keys(INTERFACES).join(", ")}`);
  process.exit(2);
}

console.log(`Seed ${SEED}. Seconds, as the median of ${ROUNDS}.`);
for (const name of named.length > 0 ? named : Object.keys(INTERFACES)) {
  const endings = [];
  try {
    for await (const [feature, input, time] of INTERFACES[name]({ after: (ending) => endings.push(ending) })) {
      const times = [];
      while (times.length < ROUNDS) times.push(await time());
      const median = times.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)];
      console.log(`${name.padEnd(9)}${feature.padEnd(24)}${input.padEnd(28)}${(median / 1000).toFixed(2).padStart(6)}`);
    }
  } finally {
    for (const ending of endings.reverse()) await ending();
  }
}
