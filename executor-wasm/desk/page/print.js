// A worksheet, shown as it will print.
import { element, saveFile } from "../../page/elements.js";
import { afterTyping, attempt, field, fileName, fill, note, wholeNumber } from "./parts.js";
import { chosenQuestions, whenChosen } from "./questions.js";
import { fresh, rules } from "./rules.js";

const sheetFrame = () => /** @type {HTMLIFrameElement} */ (element("sheet"));
let sheetSeed = fresh();

/** A browser prints only as much of a frame as shows. So the desk holds the sheet too, and prints as nothing else. */
function copyForPrinter(/** @type {string} */ html) {
  const sheet = new DOMParser().parseFromString(html, "text/html");
  const holder = element("printed").shadowRoot ?? element("printed").attachShadow({ mode: "open" });
  holder.replaceChildren(...sheet.querySelectorAll("style, main"));
}

export function drawSheet() {
  document.body.classList.remove("has-sheet");
  if (location.hash !== "#print") return;
  const [chosen, ofFile] = [chosenQuestions(), field("from-file").checked];
  // A file's sheet has all its questions, as they are.
  element("count-field").hidden = element("new-numbers").hidden = ofFile;
  let html = "";
  if (typeof chosen === "string") {
    fill("print-status", note("plain", chosen));
  } else {
    attempt("print-status", () => {
      const count = ofFile ? 1 : wholeNumber("count", "The number of questions");
      html = rules.worksheet(chosen.questions, field("sheet-title").value.trim() || "Worksheet", count, sheetSeed);
      fill("print-status");
    });
  }
  element("paper").hidden = !document.body.classList.toggle("has-sheet", html !== "");
  if (html && html !== sheetFrame().srcdoc) {
    // A new frame, since each page that an old one loaded would be a step for Back.
    sheetFrame().replaceWith(Object.assign(sheetFrame().cloneNode(), { srcdoc: html }));
    copyForPrinter(html);
  }
}

/** @param {import("./rules.js").Catalogue} catalogue */
export function offerPrinting({ longestSheet }) {
  field("count").max = String(longestSheet);
  whenChosen(drawSheet);
  field("count").oninput = field("sheet-title").oninput = afterTyping(drawSheet);
  element("new-numbers").onclick = () => {
    sheetSeed = fresh();
    drawSheet();
  };
  element("print-sheet").onclick = () => print();
  element("save-sheet").onclick = () => {
    const name = fileName(field("sheet-title").value, "worksheet.html");
    fill("print-status", note("good", saveFile(name, "text/html", sheetFrame().srcdoc)));
  };
  const frame = element("sheet-frame");
  new ResizeObserver(() => frame.style.setProperty("--shrink", String(frame.clientWidth / sheetFrame().offsetWidth || 1))).observe(frame);
}
