// A homework from the teacher's desk to a pupil's phone and back.
import assert from "node:assert/strict";
import test from "node:test";
import { desktop, FOLDER, open, screen, SEED, signIn, walkToExit, withoutPointerLock } from "./browser.js";
import { cells, chooseTopic, codesOf, makeLink, openDesk, saved, turnTo } from "./desk.js";
import { byKeys, byTouch, doTwoLocks } from "./pupil.js";

const PHONE = { viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true };
// The desk draws a homework's serial, which seeds its mazes. Any passes. This one gives the short walk of `SEED`.
const SERIAL = process.env.BACKROOMS_TEST_SEED ?? 5231142;
const PUPIL = "<b>x</b>";

/** The rest of the class: a name, and how many they got right and wrong. */
const OTHERS = ["=1+1", 'Zoë, "Z"', "<img src=x onerror=alert(1)>", ...Array.from({ length: 26 }, (_, index) => `Pupil ${index + 10}`)]
  .map((name, index) => [name, index % 4, 1 + (index % 3)]);

/** The answer to a sum or difference of two fractions, in its simplest form. */
function solve(prompt) {
  const [[, first, bottom], [, second, other]] = [...prompt.matchAll(/(\d+)\/(\d+)/g)].map((match) => match.map(Number));
  const top = first * other + (/−|left/.test(prompt) ? -1 : 1) * second * bottom;
  const common = (a, b) => (b === 0 ? a : common(b, a % b));
  const parts = [top, bottom * other].map((part) => part / common(top, bottom * other));
  return parts[1] === 1 ? String(parts[0]) : parts.join("/");
}

/** All that the game has stored but the homework. No page of the game may be open. */
async function ownFiles(page) {
  const { origins } = await page.context().storageState();
  const files = origins.flatMap(({ localStorage }) => localStorage.map(({ name, value }) => [name, value]));
  return Object.fromEntries(files.filter(([name]) => !name.includes("homework")));
}

/** Walks to the exit, answers wrongly and then rightly, and hands in. Returns the code and the missed question's answer. */
async function doByTouch(game) {
  const hands = await byTouch(game);
  const { tap, type } = hands;
  async function ask() {
    await tap("TouchUse");
    return (await game.wait("a question", (now) => now.screen === "question" && now.texts.Question)).texts.Question;
  }

  for (const [text, note] of [[PUPIL, "name"], ["owl", "keeps others out"], ["owl", "again"]]) {
    await game.wait(note, (now) => now.texts?.NameNote?.includes(note));
    await tap("NameField");
    await game.page.fill("#name", text);
    await game.page.getByRole("button", { name: "DONE" }).tap();
    await game.wait("the text", (now) => now.texts.NameField === text);
    await tap("SignIn");
  }
  const { texts } = await game.wait("the homework's page", (now) => now.screen === "homework" && now.texts.HomeworkTitle?.endsWith("Fractions"));
  assert.equal(texts.Standing, "0 of 1 right");
  await tap("HomeworkPlay");
  const start = await game.wait("play", (now) => now.screen === "playing" && now.texts.Item);
  assert.deepEqual([start.no_guns, start.peaceful], [true, true]);
  assert.match(start.texts.Item, /Wand/);

  await walkToExit(game, desktop("map", "--seed", start.seed, "--level", 1), hands);

  const missed = solve(await ask());
  await type("9/2");
  await game.wait("a lesson", screen("lesson"));
  // The card passes over taps for a moment, in case they were meant for the dialog.
  const close = await game.find("Close");
  while ((await game.status()).screen === "lesson") await hands.tapAt(close);
  await type(solve(await ask()));

  await game.wait("the goal", screen("homework"));
  await tap("CopyCode");
  await game.wait("a copy", (now) => now.texts.Notice?.includes("copied"));
  const code = await game.page.evaluate("navigator.clipboard.readText()");
  await tap("ToTitle");
  await game.wait("the pupil's own run", (now) => now.texts.Continue?.includes("Level 4"));
  return { code, missed };
}

test("a teacher sets fractions with no guns, a pupil does it by touch, and the desk marks it among 29 others", async (t) => {
  const desk = await openDesk(t, { before: `crypto.getRandomValues = (numbers) => numbers.fill(${SERIAL})` });
  const { page } = desk;
  await chooseTopic(page, "Adding fractions");
  await page.selectOption("#hardest", "1");
  await page.fill("#goal", "1");
  await page.fill("#title", "Fractions");
  await page.check("#no-guns");
  await page.check("#no-entities");
  await page.check("#questions-only");
  const link = await makeLink(page);

  const game = await open(t, `?seed=${SEED}&level=4`, { device: { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] } });
  await game.wait("the pupil's own run", (now) => now.level === 4 && now.seconds > 0 && !now.no_guns);
  await game.page.goto("about:blank");
  const before = await ownFiles(game.page);
  assert.match(before["backrooms-math-escape/runs.json"], /"level": ?4/);
  await game.go(link.replace(desk.origin + FOLDER, ""));
  const { code, missed } = await doByTouch(game);
  await game.page.goto("about:blank");
  assert.deepEqual(await ownFiles(game.page), before);

  const messages = codesOf(link, OTHERS).map((other, index) => (index % 2 ? `Here is mine: ${other}, thanks` : `> ${other.toLowerCase()}`));
  await turnTo(page, "Mark");
  await page.fill("#codes", messages.toSpliced(17, 0, `Done!\n${code}\nSent from my phone`).join("\n\n"));
  await page.waitForSelector("#class");
  const expected = [[PUPIL, 1, 1], ...OTHERS]
    .map(([name, right, wrong]) => ({ name, right, asked: right + wrong, percent: Math.round((100 * right) / (right + wrong)) }))
    .sort((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1));
  assert.deepEqual(
    (await cells(page, "#class tbody tr")).map((row) => row.slice(0, -1)),
    expected.map(({ name, right, asked, percent }) =>
      [name, right > 0 ? "✓ Reached" : "Not yet", `${right} of ${asked}`, `${percent}%`, `${right} of ${asked}`]),
  );
  assert.equal(await page.locator("#problems, #marks bdi *, #marks img").count(), 0);
  const own = await page.locator("#missed li", { hasText: PUPIL }).textContent();
  assert.ok(own.replaceAll(" over ", "/").includes(`Answer: ${missed}`), own);

  const asText = { "=1+1": "'=1+1", 'Zoë, "Z"': '"Zoë, ""Z"""' };
  const [header, ...rows] = (await saved(page, "#save-marks")).trim().split(/\r?\n/);
  assert.equal(header, "Name,Right,Asked,Percent right,Goal reached,Minutes,Adding fractions right,Adding fractions asked,Helped,Adding fractions helped");
  assert.deepEqual(
    rows.map((row) => row.replace(/(,yes|,no),\d+/, "$1")),
    expected.map(({ name, right, asked, percent }) => [asText[name] ?? name, right, asked, percent, right > 0 ? "yes" : "no", right, asked, 0, 0].join()),
  );
  assert.deepEqual([desk.errors, game.errors], [[], []]);
});

/** The answer to a sum of like terms in one letter. */
function collect(prompt) {
  const terms = [...prompt.replaceAll("−", "-").replaceAll(/([-+]) /g, "$1").matchAll(/([-+]?)\b(?=\w)(\d*)([a-z]?)\b(?<=\w)/g)];
  const sum = (some) => some.reduce((total, [, sign, size]) => total + Number(sign + (size || 1)), 0);
  const [lettered, plain] = [terms.filter((term) => term[3]), terms.filter((term) => !term[3])];
  return `${sum(lettered)}${lettered[0][3]}${sum(plain) < 0 ? "" : "+"}${sum(plain)}`;
}

// In these mazes the first two chests are a short walk away, with no room in between. The second is sealed.
// The first asks what these can solve: expanding begins with collecting terms.
const SHORT = [
  ["?homework=11&no-entities=1&categories=adding-fractions&goal=2", solve],
  ["?homework=25&no-entities=1&no-guns=1&categories=expanding-and-factorising&goal=2", collect],
];

for (const [way, hands, options] of [
  ["by keys", byKeys, { before: withoutPointerLock }],
  ["by touch", byTouch, { device: PHONE }],
  ["by touch, upright", byTouch, { device: { ...PHONE, viewport: { width: 360, height: 640 } } }],
]) {
  test(`a pupil takes a hint and works a seal, on fractions and on expanding brackets, ${way}`, async (t) => {
    const game = await open(t, SHORT[0][0], options);
    for (const [link, answer] of SHORT) {
      if (link !== SHORT[0][0]) await game.go(link);
      await signIn(game, "Ada", "owl");
      const { homework } = await doTwoLocks(game, await hands(game), desktop("map", "--homework", link), answer);
      assert.deepEqual([homework.right, homework.asked], [2, 2]);
      if (way !== "by keys") continue;
      await game.go("desk.html");
      await turnTo(game.page, "Mark");
      await game.page.fill("#marked-link", link);
      await game.page.fill("#codes", homework.code);
      await game.page.waitForSelector("#class");
      assert.deepEqual((await cells(game.page, "#class tbody tr"))[0].slice(0, 3), ["Ada", "✓ Reached", "2 of 2 (1 helped)"]);
    }
    assert.deepEqual(game.errors, []);
  });
}
