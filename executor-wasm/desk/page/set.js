// Setting homework: its link and QR code, and what to do when it is too long for them.
import { element, gameHome, saveFile } from "../../page/elements.js";
import { attempt, counted, field, fileName, fill, hint, make, note, wholeNumber } from "./parts.js";
import { chosenQuestions, whenChosen } from "./questions.js";
import { remember, serialsOfToday, wasSet } from "./storage.js";
import { fresh, rules } from "./rules.js";

const COMFORTS = ["no-guns", "no-jumpscares", "no-entities", "questions-only"];

/** Says what a link would carry now. One that was made before no longer does, and is put away. */
function summarise() {
  const chosen = chosenQuestions();
  const repeats = typeof chosen !== "string" && field("goal").valueAsNumber > (chosen.count ?? Infinity);
  fill("summary",
    typeof chosen === "string" ? hint("No questions to set yet.") : make("p", {}, chosen.words),
    repeats && hint("The goal is more than that, so questions will come again."));
  if (!element("handout").hidden) {
    fill("set-status", note("plain", "This is now another homework, and needs its own link. The last one still works."));
  } else if (element("set-status").querySelector(".fault")) {
    fill("set-status");
  }
  element("handout").hidden = true;
  element("make-link").hidden = false;
}

/** @param {import("./rules.js").Handout} handout */
function linkNotes({ link, isLong, qr }) {
  const length = counted(link.length, "character");
  const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);
  /** @type {(title: string, advice: string) => HTMLElement} */
  const warning = (title, advice) => note("warning", make("b", {}, title), " ", advice);
  return [
    local && warning("This link works on this computer only.", "For a class, use the desk on the site where the game is published."),
    isLong && warning(`At ${length}, this link is too long for some mail and chat programs.`,
      "Choose Save as a file and attach that instead, or split your questions into shorter homeworks."),
    !qr && warning("It is too long for a QR code.", "Send the link or the file, or set fewer questions."),
    qr?.isDense && warning("The QR code is dense.", "Choose Show large, or set fewer questions."),
  ];
}

/** A page that leads to the link, to attach where the link itself would be cut short. */
function linkFile(/** @type {import("./rules.js").Handout} */ { name, link }) {
  const page = document.implementation.createHTMLDocument(name);
  page.documentElement.lang = "en";
  page.head.append(make("meta", { name: "viewport", content: "width=device-width" }));
  page.body.append(make("h1", {}, name), make("p", {}, make("a", { href: link }, "Start the homework")));
  // The byte-order mark says that it is UTF-8.
  return `\ufeff<!doctype html>${page.documentElement.outerHTML}`;
}

/** As a PNG, which any program for slides takes. */
async function saveQr(/** @type {import("./rules.js").Handout} */ { name, qr }) {
  const side = 1480;
  const image = make("img", { src: `data:image/svg+xml,${encodeURIComponent(qr?.svg ?? "")}` });
  await image.decode();
  const canvas = make("canvas", { width: side, height: side });
  canvas.getContext("2d")?.drawImage(image, 0, 0, side, side);
  canvas.toBlob((picture) => picture && saveFile(fileName(name, "qr.png"), "image/png", picture));
}

async function copyHandout() {
  field("link").select();
  // There is no clipboard on plain http, where the old way to copy is still allowed.
  const copied = await navigator.clipboard?.writeText(field("link").value).then(() => true, () => false);
  const done = copied || document.execCommand("copy");
  fill("set-status", done ? note("good", "The link is copied.") : note("warning", "Copy the selected link yourself."));
}

function makeLink() {
  const chosen = chosenQuestions();
  if (typeof chosen === "string") throw chosen;
  const game = gameHome(new URL("index.html", location.href).href);
  if (!game) throw "itch.io gives the game no address that your class could open. Use a copy of the game on another site, or print a worksheet.";
  const [noGuns, noJumpscares, noEntities, questionsOnly] = COMFORTS.map((id) => field(id).checked);
  const terms = { goal: wholeNumber("goal", "The goal"), title: field("title").value, noGuns, noJumpscares, noEntities, questionsOnly };
  const withSerial = (/** @type {number} */ serial) => rules.set(chosen.questions, { ...terms, serial }, game);
  // The same choices on the same day are the same homework, however often its link is made.
  const handout = withSerial(serialsOfToday().find((serial) => wasSet(withSerial(serial).link)) ?? fresh());

  field("link").value = handout.link;
  element("try-link").setAttribute("href", handout.link);
  element("qr").innerHTML = element("board-qr").innerHTML = handout.qr?.svg ?? "";
  element("show-qr").hidden = !handout.qr;
  element("save-link").onclick = () =>
    fill("set-status", note("good", saveFile(fileName(handout.name, "homework.html"), "text/html", linkFile(handout))));
  element("save-qr").onclick = () => saveQr(handout);
  fill("board-name", handout.name);
  fill("link-notes", ...linkNotes(handout));
  fill("kept", remember(handout.name, handout.link)
    ? "This browser remembers the homework for marking. To mark elsewhere, keep the link."
    : "Keep the link: marking needs it, and this browser could not store it.");
  fill("set-status");
  element("handout").hidden = false;
  element("make-link").hidden = true;
  element("handout").scrollIntoView({ block: "nearest" });
  element("copy-link").focus();
}

/** @param {import("./rules.js").Catalogue} catalogue */
export function offerSetting({ largestGoal, longestTitle }) {
  field("goal").max = String(largestGoal);
  field("title").maxLength = longestTitle;
  whenChosen(summarise);
  for (const id of ["goal", "title", ...COMFORTS]) field(id).addEventListener("input", summarise);
  element("make-link").onclick = () => attempt("set-status", makeLink);
  element("copy-link").onclick = copyHandout;
  element("show-qr").onclick = () => /** @type {HTMLDialogElement} */ (element("board")).showModal();
  // The style keeps this column in view by its foot, when it is taller than the window.
  const terms = element("terms");
  new ResizeObserver(() => terms.style.setProperty("--height", `${terms.offsetHeight}px`)).observe(terms);
  summarise();
}
