// The export's own scripts, on small files that stand in for the program.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";

function folderOf(t, files) {
  const folder = mkdtempSync(join(tmpdir(), "backrooms export "));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

function run(script, paths, env) {
  const path = fileURLToPath(new URL(`../export/${script}`, import.meta.url));
  return spawnSync(process.execPath, [path, ...paths], { encoding: "utf8", env: { ...process.env, BACKROOMS_HOME: "", ...env } });
}

const shader = (name, texture) => `(name: "${name}",\n resources: [(name: "${texture}", kind: Texture(kind: Sampler2D))], passes: [])`;

test("the export stops where the page would leave out a shader that is used", (t) => {
  const [world, ui, bloom] = [shader("World", "lightMap"), shader("Widget", "fyrox_widgetTexture"), shader("Bloom", "image")];
  function check(engine, own) {
    const folder = folderOf(t, { program: [...engine, own].join("\0"), "src/drawing/own.shader": own });
    const { status, stderr } = run("check-shaders.js", [join(folder, "program"), join(folder, "src")]);
    return `${status} ${stderr}`;
  }
  assert.equal(check([ui, bloom], world), "0 ");
  assert.match(check([ui, bloom], shader("World", "bakedLight")), /^2 .*own\.shader has none of the textures lightMap.*page\/shaders\.js/);
  assert.match(check([shader("Widget", "fyrox_uiTexture"), bloom], world), /^2 .*no shader Widget with the texture fyrox_widgetTexture/);
  assert.match(check([ui, shader("Bloom", "lightMap")], world), /^2 .*the engine's shader Bloom/);
});

test("an export's stamp follows its files and its address, and is in each script and page", (t) => {
  function stampOf(media, home = "") {
    const folder = folderOf(t, { "game.js": "export const text = `a\n  // b`;", "desk-rules.js": "", "media.xz.bin": media });
    assert.equal(run("pages.js", [folder], { BACKROOMS_HOME: home }).stderr, "");
    const text = (name) => readFileSync(join(folder, name), "utf8");
    const [, stamp] = /data-stamp="(\d+)"/.exec(text("index.html"));
    assert.deepEqual(["desk.html", "page.js", "desk.js", "worker.js"].filter((name) => !text(name).includes(stamp)), []);
    assert.deepEqual(readdirSync(folder).filter((name) => !text("worker.js").includes(`${name}=`)), ["worker.js"]);
    assert.ok(text("desk.html").includes(`data-home="${home}"`) && text("game.js").includes("a\n  // b"));
    return stamp;
  }
  const stamps = [stampOf("one"), stampOf("one"), stampOf("two"), stampOf("one", "https://example.org/")];
  assert.deepEqual(stamps.map((stamp) => stamps.indexOf(stamp)), [0, 0, 2, 3]);
});
