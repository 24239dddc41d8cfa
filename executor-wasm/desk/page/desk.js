// Starts the teacher's desk, and turns between its views.
import { isStale } from "../../page/download.js";
import { element, fail } from "../../page/elements.js";
import { keepAll } from "../../page/offline.js";
import { listHomeworks, offerMarking } from "./mark.js";
import { drawSheet, offerPrinting } from "./print.js";
import { offerRemoving } from "./pupils.js";
import { offerQuestions } from "./questions.js";
import { loadRules, rules } from "./rules.js";
import { offerSetting } from "./set.js";

/** Shows the view that the address names, and returns its heading. */
function showView() {
  const view = ["mark", "print"].find((name) => location.hash === `#${name}`) ?? "set";
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-view]"))) {
    part.hidden = !part.dataset.view?.includes(view);
  }
  for (const tab of document.querySelectorAll("nav a")) {
    if (tab.getAttribute("href") === `#${view}`) tab.setAttribute("aria-current", "page");
    else tab.removeAttribute("aria-current");
  }
  document.body.classList.toggle("printing", view === "print");
  if (view === "mark") listHomeworks();
  drawSheet();
  const heading = /** @type {HTMLElement} */ (document.querySelector(`[data-view="${view}"] h1`));
  document.title = `${heading.textContent} · Backrooms: Math Escape`;
  return heading;
}

/** @param {string} problem */
function stop(problem) {
  element("desk").hidden = true;
  fail(problem);
}

async function main() {
  if (isStale()) return location.reload();
  element("message").textContent = "Loading…";
  element("retry").addEventListener("click", () => location.reload());
  if (!globalThis.DecompressionStream || !globalThis.WebAssembly) {
    return stop("This browser is too old for the desk. Update it, or try another.");
  }
  await loadRules();
  const stopOn = (/** @type {unknown} */ error) =>
    error instanceof WebAssembly.RuntimeError && stop(`The desk has stopped (${error.message}).`);
  addEventListener("error", ({ error }) => stopOn(error));
  addEventListener("unhandledrejection", ({ reason }) => stopOn(reason));

  const catalogue = rules.catalogue();
  offerQuestions(catalogue);
  offerSetting(catalogue);
  offerPrinting(catalogue);
  offerMarking();
  offerRemoving();
  addEventListener("hashchange", () => showView().focus({ preventScroll: true }));
  showView();
  element("cover").hidden = true;
  element("desk").hidden = false;
  keepAll();
}

main().catch((error) => stop(`The desk cannot start: ${error.message}.`));
