// Marking: which homework it is, and the codes that were handed in.
import { element } from "../../page/elements.js";
import { afterTyping, attempt, counted, field, fill, make, note, unseen } from "./parts.js";
import { showMarks } from "./results.js";
import { rules } from "./rules.js";
import { forget, keepMarking, keptMarking, remembered } from "./storage.js";

/** @typedef {import("./storage.js").Remembered} Remembered */

/** @type {Remembered[]} */
let listed = [];

const pasted = () => ({ link: field("marked-link").value.trim(), codes: field("codes").value });

/** With all that may tell it from another of the same name. */
function describe(/** @type {Remembered} */ { name, link, set }) {
  const when = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
  const terms = [...link.matchAll(/[?&](?:(goal|hardest)=(\d+)|no-(\w+)=)/g)]
    .map(([, term, number, without]) => (without ? `no ${without}` : `${term === "goal" ? term : "tier"} ${number}`));
  if (/[?&]questions-only=/.test(link)) terms.unshift("questions only");
  return `${name} (${terms.reverse().join(", ")}), set ${when.format(Number(set) || 0)}`;
}

/** The other homeworks of this browser that the text has codes for, the one with most first. */
function otherHomeworks() {
  const { link, codes } = pasted();
  const [own, ...counts] = codes.trim() ? rules.countCodes([link, ...listed.map((entry) => entry.link)], codes) : [0];
  const others = counts.map((count, index) => ({ ...listed[index], count })).filter((it) => it.count > 0 && it.link !== link);
  return { own, others: others.sort((a, b) => b.count - a.count) };
}

function turnTo(/** @type {string} */ link) {
  field("marked-link").value = link;
  markCodes();
}

/** Turns to the homework that the codes belong to, unless some are for the one that is chosen. */
function findHomework() {
  const { own, others } = otherHomeworks();
  turnTo(own === 0 && others[0] ? others[0].link : field("marked-link").value);
}

function markCodes() {
  const { link, codes } = pasted();
  keepMarking({ link, codes });
  const index = listed.findIndex((entry) => entry.link === link);
  field("remembered").value = String(index);
  element("forget").hidden = index < 0;
  for (const id of ["which-status", "mark-status", "marks"]) fill(id);
  fill("elsewhere", ...otherHomeworks().others.map((other) => note("plain",
    make("p", {}, `This text has ${counted(other.count, "code")} for ${describe(other)}.`),
    make("button", { onclick: () => turnTo(other.link) }, "Mark that homework"))));
  if (!link) return fill("mark-status", codes.trim() && note("plain", "Paste the homework’s link too: the codes are read against it."));
  attempt("which-status", () => {
    const { name, goal } = rules.mark(link, "");
    fill("which-status", note("plain", make("b", {}, name), `, with a goal of ${counted(goal, "right answer")}.`));
    if (!codes.trim()) return;
    attempt("mark-status", () => {
      const marks = rules.mark(link, codes);
      const [pupils, problems] = [marks.pupils.length, marks.problems.length];
      showMarks(marks);
      fill("mark-status", pupils + problems > 0
        ? unseen(`${counted(pupils, "pupil")} marked, and ${counted(problems, "thing")} to check.`)
        : note("warning", "There is no code in this text. A code begins with BRME."));
    });
  });
}

/** Lists the homeworks afresh. With nothing to mark yet, it turns to one that has just been set. */
export function listHomeworks() {
  const known = listed.map(({ link }) => link);
  listed = remembered();
  const options = listed.map((entry, index) => make("option", { value: String(index) }, describe(entry)));
  fill("remembered", ...options, make("option", { value: "-1" }, "Another, by its link"));
  element("remembered-field").hidden = listed.length === 0;
  const { link, codes } = pasted();
  turnTo(listed[0] && !known.includes(listed[0].link) && !(link && codes.trim()) ? listed[0].link : link);
}

export function offerMarking() {
  ({ link: field("marked-link").value, codes: field("codes").value } = keptMarking());
  field("codes").oninput = afterTyping(findHomework);
  field("marked-link").oninput = afterTyping(markCodes);
  // What has been pasted in the last moment is not marked yet.
  addEventListener("pagehide", () => keepMarking(pasted()));
  field("remembered").onchange = () => turnTo(listed[Number(field("remembered").value)]?.link ?? "");
  // The link stays in its field, so a slip of the finger loses nothing yet.
  element("forget").onclick = () => {
    forget(pasted().link);
    listHomeworks();
    field("marked-link").focus();
  };
}
