// The teacher's desk by itself.
import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import test from "node:test";
import { fileURLToPath } from "node:url";
import jsQR from "jsqr";
import { FOLDER, WEB } from "./browser.js";
import { assertAccessible, cells, chooseTopic, codesOf, drop, makeLink, openDesk, saved, says, turnTo } from "./desk.js";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, locale: "en-GB" };

/** What a reader makes of the QR code as it is drawn. */
async function scan(page) {
  const side = 480;
  const pixels = await page.$eval("#qr svg", async (svg, side) => {
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg.outerHTML)}` });
    await image.decode();
    const context = new OffscreenCanvas(side, side).getContext("2d");
    context.drawImage(image, 0, 0, side, side);
    return context.getImageData(0, 0, side, side).data.join();
  }, side);
  return jsQR(Uint8ClampedArray.from(pixels.split(",")), side, side)?.data;
}

test("the desk is under 1 MB, and a keyboard alone sets homework whose QR code is its link", async (t) => {
  const { page, origin, requests, errors } = await openDesk(t);
  const files = readdirSync(WEB).filter((name) => name.startsWith("desk") || name === "unpack.wasm.gz");
  const size = files.reduce((sum, name) => sum + statSync(new URL(name, WEB)).size, 0);
  assert.ok(size < 1_000_000, `${size} bytes`);
  const fetched = requests.map((url) => url.replace(origin + FOLDER, "").replace(/\?.*/, ""));
  assert.deepEqual(fetched.filter((name) => !files.includes(name)), []);

  async function press(selector, key) {
    for (let tabs = 0; !(await page.evaluate((it) => document.activeElement.matches(it), selector)); tabs++) {
      assert.ok(tabs < 60, `Tab does not reach ${selector}`);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press(key);
  }
  await press("#find", "Home");
  await page.keyboard.type("ratios");
  // Not "order of operations".
  await says(page, "#found", "6 topics found");
  await page.keyboard.press("Control+A");
  await page.keyboard.type("pythag");
  await press("[aria-label^='Sample of Pythagoras']", "Enter");
  await page.waitForSelector("#sample .diagram svg");
  await assertAccessible(page);
  await press("#sample-choose", "Enter");
  await press("#goal", "0");
  await press("#no-jumpscares", "Space");
  await press("#make-link", "Enter");
  await says(page, "#set-status", "whole number from 1 to 200");
  await page.fill("#goal", "15");
  await press("#make-link", "Enter");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.keyboard.press("Enter");
  await says(page, "#set-status", "copied");
  const link = await page.evaluate("navigator.clipboard.readText()");
  const { homework, crc, ...terms } = Object.fromEntries(new URL(link).searchParams);
  assert.deepEqual(terms, { categories: "pythagoras", hardest: "3", currency: "gbp", goal: "15", "no-jumpscares": "1" });
  assert.ok(homework && crc && link.startsWith(`${origin}${FOLDER}index.html?`), link);
  assert.equal(await scan(page), link);
  await assertAccessible(page);
  await press("#show-qr", "Enter");
  await assertAccessible(page);
  assert.match(await saved(page, "#save-qr"), /^.PNG/);
  await page.keyboard.press("Escape");

  // A link that no longer matches what is ticked is put away.
  await page.fill("#find", "");
  await page.getByRole("checkbox", { name: /^Year 7/ }).check();
  assert.ok(await page.isHidden("#link"));
  const topics = new URL(await makeLink(page)).searchParams.get("categories").split(",");
  assert.deepEqual(["arithmetic", "pythagoras", "quadratics"].map((id) => topics.includes(id)), [true, true, false]);

  await turnTo(page, "Print");
  await page.fill("#sheet-title", "<i>Week 3</i>");
  await page.frameLocator("#sheet").getByText("<i>Week 3</i>").first().waitFor();
  await page.evaluate("void (window.print = () => (window.printed = true))");
  await press("#print-sheet", "Enter");
  assert.ok(await page.evaluate("window.printed"));
  await assertAccessible(page);
  await press("#clear-topics", "Enter");
  await says(page, "#print-status", "at least one topic");
  assert.deepEqual(errors, []);
});

test("on a phone, the desk shows a file as it was read, its faults, and what to do with a long link", async (t) => {
  const { page, errors } = await openDesk(t, { device: PHONE });
  await assertAccessible(page);
  await drop(page, "scan.pdf", "%PDF-1.7\n");
  await says(page, "#file-status .fault", "PDF");

  await drop(page, "<b>.csv", "Question,Answer,Check\nHalf of 9,4.5,9\n2 + 2,,4\nA third of 2,2/3,2\n5 + 5,#REF!,10\n");
  await says(page, "#file-status", "<b>.csv");
  assert.deepEqual(await cells(page, "#reading tbody tr"), [["2", "Half of 9", "4.5"], ["4", "A third of 2", "2 over 3"]]);
  assert.match(await page.textContent("#reading .fault"), /Row 3.*Row 5/);
  await page.tap("#make-link");
  await says(page, "#set-status", "faulty rows");
  await assertAccessible(page);
  await page.check("#skip-faults");
  assert.match(await makeLink(page), /#questions=/);
  await page.selectOption("#column-C", "answer");
  await page.getByRole("button", { name: /answers are in column C/i }).tap();
  await says(page, "#file-status", "4 questions read");
  assert.deepEqual((await cells(page, "#reading tbody tr")).map((row) => row[2]), ["9", "4", "2", "10"]);

  await drop(page, "roots.csv", 'Question,Answer\nSolve x² = 4x,"4,0"\n');
  await says(page, "#reading .warning", "two ways");
  await assertAccessible(page);
  await page.getByRole("button", { name: "4, 0" }).tap();
  assert.match((await cells(page, "#reading tbody tr"))[0][2], /^(0, 4|4, 0)$/);

  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.tap("#choose-file")]);
  await chooser.setFiles(fileURLToPath(new URL("week.xlsx", import.meta.url)));
  await page.getByRole("button", { name: "Week 5" }).tap();
  await says(page, "#file-status", "5 questions read, 2 faulty");
  assert.deepEqual((await cells(page, "#reading tbody tr")).map((row) => row[2]), ["11 over 12", "£27", "3 : 4", "13 cm", "2, 3"]);
  assert.match(await page.textContent("#reading .fault"), /Row 7.*date.*Row 8/);
  await page.selectOption("#which-sheet", { label: "Week 6" });
  assert.deepEqual((await cells(page, "#reading tbody tr")).map((row) => row[2]), ["56"]);

  const rows = Array.from({ length: 600 }, (_, index) => `${index * 7919} + ${index ** 2},${index * 7919 + index ** 2}`);
  await drop(page, "long.csv", rows.join("\n"));
  await says(page, "#file-status", "600 questions read");
  const link = await makeLink(page);
  assert.match(await page.textContent("#link-notes"), /too long for some mail.*Save as a file.*too long for a QR code/);
  assert.ok((await saved(page, "#save-link")).includes(`href="${link.replaceAll("&", "&amp;")}"`));
  await turnTo(page, "Print");
  const sheet = await saved(page, "#save-sheet");
  assert.ok(rows.every((row) => sheet.includes(row.split(",")[0])));
  assert.deepEqual(errors, []);
});

test("on a phone with no storage, the desk marks by a pasted link and points out odd codes", async (t) => {
  const before = () => {
    Storage.prototype.getItem = Storage.prototype.setItem = () => {
      throw new DOMException("", "SecurityError");
    };
  };
  const { page, errors } = await openDesk(t, { device: PHONE, before });
  await chooseTopic(page, "Pythagoras");
  await chooseTopic(page, "Quadratic");
  const lastWeek = await makeLink(page);
  await page.check("#no-guns");
  const link = await makeLink(page);
  await says(page, "#kept", "could not store");

  await turnTo(page, "Mark");
  assert.ok(await page.getByText("A code can be forged").isVisible());
  await page.fill("#marked-link", "https://example.org/");
  await page.waitForSelector("#which-status .fault");
  await page.fill("#marked-link", link);
  const [first, second, third] = codesOf(link, [["A", 20, 3], ["B", 4, 5], ["C", 20, 0]]);
  await page.fill("#codes", [first, second, first, third.slice(0, -4), "", ...codesOf(lastWeek, [["D", 20, 0]])].join("\n"));
  await page.waitForSelector("#class");
  const table = await cells(page, "#class tbody tr");
  assert.deepEqual(table.map((row) => row.slice(0, 4)), [["A", "✓ Reached", "20 of 23", "87%"], ["B", "Not yet", "4 of 9", "44%"]]);
  assert.match(await page.textContent("#problems"), /Line 3: .*counts once.*Line 4: .*cut short.*Line 6: .*another homework/);
  // The topics take turns.
  assert.deepEqual(table.map((row) => row.slice(4, 6).map((mark) => Number(mark.split(" of ")[1])).sort((a, b) => a - b)), [[11, 12], [4, 5]]);
  await page.getByRole("button", { name: "Line 4" }).tap();
  assert.equal(await page.$eval("#codes", (it) => it.value.slice(it.selectionStart, it.selectionEnd)), third.slice(0, -4));
  await page.waitForSelector("#missed .diagram svg");
  await says(page, "#slips", "Pythagoras");
  await assertAccessible(page);
  assert.deepEqual(errors, []);
});

test("one homework has one link however often it is made, which HTML mail leaves whole", async (t) => {
  const { page } = await openDesk(t);
  const links = [];
  for (const goal of ["20", "20", "15", "20"]) {
    await page.reload();
    await chooseTopic(page, "Pythagoras");
    await page.fill("#goal", goal);
    links.push(await makeLink(page));
  }
  assert.deepEqual(links.map((link) => links.indexOf(link)), [0, 0, 2, 0]);
  assert.ok(await page.getByText("seven days without a visit").isVisible());
  const mailed = await page.evaluate((link) => new DOMParser().parseFromString(link, "text/html").body.textContent, links[0]);
  assert.ok(mailed === links[0] && mailed.includes("currency=gbp"), mailed);
  await turnTo(page, "Mark");
  await says(page, "#which-status", "goal of 20");
  const listed = await page.locator("#remembered option").allTextContents();
  assert.deepEqual(listed.map((entry) => /goal \d+/.exec(entry)?.[0]), ["goal 20", "goal 15", undefined]);

  await page.clock.setFixedTime(Date.now() + 7 * 24 * 3600_000);
  await turnTo(page, "Set");
  await page.fill("#title", "");
  await page.dispatchEvent("#title", "input");
  assert.notEqual(await makeLink(page), links[0]);
});

test("the desk finds the homework that codes are for, and keeps them over a reload but not for the next tab", async (t) => {
  const { page, errors } = await openDesk(t);
  await chooseTopic(page, "Pythagoras");
  const links = [];
  for (const title of ["8A", "8B", "8C"]) {
    await page.fill("#title", title);
    links.push(await makeLink(page));
  }
  const [ada, bo] = codesOf(links[0], [["Ada", 20, 1], ["Bo", 3, 0]]);
  const [renamed] = codesOf(links[0], [["Di", 20, 1]]);
  const text = [ada.replaceAll("-", " "), bo, renamed, ...codesOf(links[1], [["Cy", 5, 0]])].join("\n");
  async function assertMarked(title, rows) {
    await says(page, "#which-status", title);
    assert.deepEqual((await cells(page, "#class tbody tr")).map((row) => [row[0], row[2]]), rows);
  }
  await turnTo(page, "Mark");
  await says(page, "#which-status", "8C");
  await page.fill("#codes", text);
  await assertMarked("8A", [["Ada / Di", "20 of 21"], ["Bo", "3 of 3"]]);
  await says(page, "#elsewhere", "1 code for 8B");
  await assertAccessible(page);
  await page.getByRole("button", { name: "Mark that homework" }).click();
  await assertMarked("8B", [["Cy", "5 of 5"]]);
  await page.reload();
  await assertMarked("8B", [["Cy", "5 of 5"]]);
  assert.equal(await page.inputValue("#codes"), text);

  const next = await page.context().newPage();
  await next.goto(page.url());
  await says(next, "#which-status", "8C");
  assert.deepEqual([await next.inputValue("#codes"), errors], ["", []]);
});

test("the browser's own Print gives the whole worksheet and none of the desk", async (t) => {
  const { page } = await openDesk(t);
  await chooseTopic(page, "Transformations");
  await turnTo(page, "Print");
  await page.waitForSelector("#paper");
  const shown = () => page.$$eval("body > *", (all) => all.filter((it) => it.checkVisibility()).map((it) => it.id || it.localName));
  assert.deepEqual(await shown(), ["header", "main", "footer"]);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await shown(), ["printed"]);
  for (const list of [".questions", ".key ol"]) assert.equal(await page.locator(`#printed ${list} > li:visible`).count(), 12);
  await page.evaluate("location.hash = 'mark'");
  await page.waitForSelector("#printed", { state: "hidden" });
  assert.deepEqual(await shown(), ["main"]);
});
