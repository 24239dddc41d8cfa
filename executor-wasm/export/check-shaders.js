// node export/check-shaders.js PROGRAM SOURCES
// Stops the export if `page/shaders.js` would leave out a shader that the game draws with.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { OWN_TEXTURES, UI_TEXTURE } from "../page/shaders.js";

/** The engine's shader for the UI. */
const UI_SHADER = "Widget";

/** Each shader in a text, with its textures' names. */
function shadersIn(/** @type {string} */ path) {
  const text = readFileSync(path, "latin1");
  return [...text.matchAll(/name: "([^"]+)",\s*resources: (.*?)passes:/gs)].map(([, name, resources]) =>
    ({ name, textures: [...resources.matchAll(/name: "(\w+)",\s*kind: Texture/g)].map(([, texture]) => texture) }));
}

/** @returns {string[]} */
function shaderFiles(/** @type {string} */ folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? shaderFiles(path) : [path].filter(() => path.endsWith(".shader"));
  });
}

/** @type {(program: string, sources: string) => Generator<string>} */
function* faults(program, sources) {
  const [known, own] = [[...OWN_TEXTURES, UI_TEXTURE], new Set()];
  for (const path of shaderFiles(sources)) {
    const [shader] = shadersIn(path);
    own.add(shader?.name);
    if (!shader?.textures.some((texture) => known.includes(texture))) {
      yield `${path} has none of the textures ${known.join(", ")}, so the page may take it for the engine's and not draw with it`;
    }
  }
  const engine = shadersIn(program).filter(({ name }) => !own.has(name));
  if (!engine.some(({ name, textures }) => name === UI_SHADER && textures.includes(UI_TEXTURE))) {
    yield `the engine has no shader ${UI_SHADER} with the texture ${UI_TEXTURE}, so the page would draw no menus`;
  }
  for (const { name } of engine.filter(({ textures }) => textures.some((texture) => OWN_TEXTURES.includes(texture)))) {
    yield `the engine's shader ${name} has a texture that the page knows the game's own shaders by`;
  }
}

for (const fault of faults(process.argv[2], process.argv[3])) {
  console.error(`export: ${fault}. Bring the names in executor-wasm/page/shaders.js up to date.`);
  process.exitCode = 2;
}
