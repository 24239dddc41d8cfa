// The web page and the desk, in the tests' Chromium, from a server with no delay.
import { open, screen } from "../browser.js";
import { chooseTopic, codesOf, drop, makeLink, openDesk, saved, says, turnTo } from "../desk.js";
import { questions, ROWS, SEED, timed } from "./inputs.js";

export async function* page(run) {
  const game = await open(run, "");
  const visit = (query, holds) => () => timed(() => game.go(`?seed=${SEED}${query}`).then(() => game.wait(query, holds)));
  const plays = (now) => now.seconds > 0;
  await game.wait("the title", screen("title"));
  yield ["a later visit", "the title", visit("", screen("title"))];
  for (const level of [1, 50]) yield ["a later visit", `level ${level}`, visit(`&level=${level}`, plays)];
  for (const mode of ["key-hunt", "emoji-dash"]) yield ["a later visit", mode, visit(`&mode=${mode}`, (now) => now.mode === mode)];
}

export async function* desk(run) {
  const { page } = await openDesk(run);
  const afresh = () => page.goto(page.url().split("#")[0]).then(() => page.reload()).then(() => page.waitForSelector("#desk"));
  const after = (prepare, work) => () => afresh().then(prepare).then((prepared) => timed(() => work(prepared)));
  yield ["open", "", () => timed(() => page.reload().then(() => page.waitForSelector("#desk")))];
  for (const rows of ROWS) {
    const read = () => drop(page, "questions.csv", questions(rows)).then(() => says(page, "#file-status", "questions read"));
    yield ["read a file", `${rows} rows`, after(() => {}, read)];
    yield ["make its link", `${rows} rows`, after(read, () => makeLink(page))];
    yield ["save its worksheet", `${rows} rows`, after(read, () => turnTo(page, "Print").then(() => saved(page, "#save-sheet")))];
  }
  for (const pupils of [1, 300]) {
    async function handIn() {
      await chooseTopic(page, "Pythagoras");
      const link = await makeLink(page);
      await turnTo(page, "Mark");
      await page.fill("#codes", "");
      return codesOf(link, Array.from({ length: pupils }, (_, index) => [`Pupil ${index}`, 20, (SEED + index) % 9])).join("\n");
    }
    const mark = (codes) => page.fill("#codes", codes).then(() => page.locator("#class tbody tr").nth(pupils - 1).waitFor());
    yield ["mark", `${pupils} codes`, after(handIn, mark)];
  }
}
