// The teacher's desk in real Chromium, and a class to hand codes in to it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import axe from "axe-core";
import { open } from "./browser.js";

export const LAPTOP = { viewport: { width: 1280, height: 800 }, locale: "en-GB" };

/** The desk needs no OpenGL, and is quicker without one that is done in software. */
export async function openDesk(test, options) {
  const desk = await open(test, "desk.html", { device: LAPTOP, flags: ["--disable-gpu"], ...options });
  await desk.page.waitForSelector("#desk");
  return desk;
}

export const turnTo = (page, name) => page.getByRole("link", { name, exact: true }).click();

export async function chooseTopic(page, name) {
  await page.fill("#find", name);
  await page.getByRole("checkbox", { name }).first().check();
}

export async function makeLink(page) {
  await page.click("#make-link");
  await page.waitForSelector("#handout");
  return page.inputValue("#link");
}

export async function drop(page, name, text) {
  await page.evaluate(([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, [name, text]);
}

/** Waits until an element has this text. */
export const says = (page, selector, hasText) => page.locator(selector, { hasText }).waitFor({ state: "attached" });

/** The text of each cell of a table's rows. */
export const cells = (page, rows) => page.$$eval(rows, (all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));

/** The text of the file that a button saves. */
export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return readFile(await download.path(), "utf8");
}

/** The codes of pupils who did a homework, each given as a name and how many they got right and wrong. */
export function codesOf(link, pupils) {
  const program = join(dirname(process.env.BACKROOMS), "examples", "class");
  return execFileSync(program, [link, ...pupils.map((pupil) => pupil.join(":"))]).toString().trim().split("\n");
}

/** The page as it stands passes axe-core, and does not scroll sideways. */
export async function assertAccessible(page) {
  if (!(await page.evaluate("window.axe !== undefined"))) await page.evaluate(axe.source);
  // A worksheet's frame runs no scripts, so axe cannot enter it.
  const { violations, passes } = await page.evaluate("axe.run({ iframes: false })");
  assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), []);
  assert.ok(passes.length > 10);
  assert.ok(await page.evaluate("document.documentElement.scrollWidth") <= page.viewportSize().width, "the page scrolls sideways");
}
