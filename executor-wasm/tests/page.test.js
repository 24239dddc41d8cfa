// What the page adds round the game: its own controls, its warning, and the clearing of its caches.
import assert from "node:assert/strict";
import test from "node:test";
import { click, open, peaceful, screen, SEED, withoutPointerLock } from "./browser.js";
import { until } from "./real-browsers.js";

const HOMEWORK = "?homework=7&categories=arithmetic&goal=20";
const SIZES = [[320, 568], [360, 740], [412, 915], [500, 500], [480, 360], [568, 320], [640, 360], [844, 390], [768, 1024], [1024, 768], [1280, 720]];
/** Texts whose widgets are as wide as their panels, however short their words. */
const CENTRED = ["Heading", "KeyControls"];

/** Each of the page's controls that lies over one of the game's buttons or texts. */
async function covered(game, layout) {
  const { width } = game.page.viewportSize();
  await game.page.waitForFunction((width) => document.querySelector("canvas").width === width, width);
  // A layout settles over a few updates.
  let [now, last] = [await game.wait(layout, (now) => now.widgets?.[layout]), undefined];
  for (let same = 0; same < 10; same = JSON.stringify(now.widgets) === last ? same + 1 : 0) {
    [last, now] = [JSON.stringify(now.widgets), await game.status()];
  }
  const controls = await game.page.$$eval("#corner > :not([hidden])", (all) => all.map((it) => [it.id, it.getBoundingClientRect().toJSON()]));
  assert.ok(controls.length > 0 && controls.every(([, { left, right }]) => left >= 0 && right <= width));
  return Object.keys(now.texts).filter((name) => !CENTRED.includes(name)).flatMap((name) => {
    const [x, y, across, down] = now.widgets[name];
    const over = controls.filter(([, it]) => it.left < x + across && x < it.right && it.top < y + down && y < it.bottom);
    return over.map(([id]) => `${id} covers ${name} at ${width}`);
  });
}

test("no control of the page covers one of the game's, on the title or in a pause, at any size", async (t) => {
  const game = await open(t, `${HOMEWORK}&seed=${SEED}&scale=0.5`, { before: [peaceful, withoutPointerLock] });
  async function assertClear(layout) {
    const found = [];
    for (const [width, height] of SIZES) {
      await game.page.setViewportSize({ width, height });
      found.push(...(await covered(game, layout)));
    }
    assert.deepEqual(found, []);
  }
  await click(game, "SignInBack", "Enter");
  await game.wait("play", screen("playing"));
  await game.page.keyboard.press("Escape");
  await assertClear("Resume");
  await click(game, "ToTitle");
  await game.wait("the fullest title", (now) => now.texts.Continue && Object.values(now.texts).includes("HOMEWORK"));
  await assertClear("Enter");
});

test("Safari's seven days are told to a pupil with a homework's link, and to nobody else", async (t) => {
  const asSafari = () => Object.defineProperty(Navigator.prototype, "vendor", { get: () => "Apple Computer, Inc." });
  const game = await open(t, HOMEWORK);
  const isWarned = async () => {
    await game.page.waitForSelector("#cover", { state: "hidden" });
    return game.page.getByRole("dialog").getByText("seven days").isVisible();
  };
  assert.equal(await isWarned(), false);
  await game.page.addInitScript(asSafari);
  await game.go("");
  assert.equal(await isWarned(), false);
  // The link has ended a sentence, too.
  await game.go(`${HOMEWORK}.`);
  assert.equal(await isWarned(), true);
  await game.page.getByRole("button", { name: "OK" }).click();
  await game.page.waitForFunction(() => document.activeElement.localName === "canvas");
  assert.deepEqual(game.errors, []);
});

test("what was kept for an earlier upload or a folder that has gone is deleted, and nothing else", async (t) => {
  const types = { "blank": "text/html", "live/worker.js": "text/javascript" };
  const answer = (name, response) => types[name] && response.writeHead(200, { "content-type": types[name] }).end();
  for (const [host, expected] of [["html.itch.zone.localhost", ["game"]], ["127.0.0.1", ["/some/folder/live/", "game"]]]) {
    const { page, go } = await open(t, "blank", { host, answer });
    await page.evaluate(async () => {
      for (const folder of ["/gone/", "/some/folder/live/"]) await caches.open(`backrooms ${location.origin}${folder} 123`);
      await caches.open("another game");
      await navigator.serviceWorker.register("live/worker.js");
    });
    await go("desk.html");
    const left = () => page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ")[1].replace(location.origin, "")));
    await until("only these to be kept", async () => String(await left()) === String([...expected, "/some/folder/"]));
    const workers = await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
    assert.equal(workers, expected.length);
  }
});
