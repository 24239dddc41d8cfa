// A class's marks: the table, the most missed questions and the commonest slips.
import { saveFile } from "../../page/elements.js";
import { asked, bullets, counted, field, fileName, fill, hint, make, maths, note, table, working } from "./parts.js";

/** @typedef {import("./rules.js").Mark} Mark */
/** @typedef {import("./rules.js").Marks} Marks */

/** Enough to fill a lesson. */
const MOST_RANKED = 8;
/** The least percentage of each shade. */
const SHADES = /** @type {const} */ ([[75, "secure", "75% or more"], [50, "shaky", "50% to 74%"], [0, "weak", "Under 50%"]]);

const percent = (/** @type {Mark} */ { right, asked }) => Math.round((100 * right) / asked);

/** @type {(marks: Mark[]) => Mark} */
const summed = (marks) => {
  const sum = (/** @type {keyof Mark} */ part) => marks.reduce((total, mark) => total + mark[part], 0);
  return { right: sum("right"), asked: sum("asked"), helped: sum("helped") };
};

const outOf = (/** @type {Mark} */ { right, asked, helped }) => `${right} of ${asked}${helped > 0 ? ` (${helped} helped)` : ""}`;

/** @type {(mark: Mark, text?: string) => HTMLElement} */
const markCell = (mark, text = outOf(mark)) => {
  if (mark.asked === 0) return make("td", { className: "hint" }, "Not asked");
  return make("td", { className: SHADES.find(([least]) => percent(mark) >= least)?.[1] }, text);
};

/** @param {Marks} marks */
function classTable({ name, topics, pupils, csv }) {
  const cell = (/** @type {string} */ text) => make("td", {}, text);
  const share = (/** @type {Mark} */ mark) => markCell(mark, `${percent(mark)}%`);
  const rows = pupils.map((pupil) => make("tr", {},
    make("th", { scope: "row" }, make("bdi", {}, pupil.name)),
    cell(pupil.reached_goal ? "✓ Reached" : "Not yet"),
    cell(outOf(pupil)),
    share(pupil),
    ...pupil.by_topic.map((mark) => markCell(mark)),
    cell(String(pupil.minutes))));
  const all = summed(pupils);
  const total = make("tr", {},
    make("th", { scope: "row" }, "Whole class"),
    cell(`${pupils.filter((pupil) => pupil.reached_goal).length} of ${pupils.length}`),
    cell(outOf(all)),
    ...[all, ...topics].map(share),
    cell(""));
  const headings = ["Pupil", "Goal", "Right", "Accuracy", ...topics.map((topic) => topic.name), "Minutes"];
  const onclick = () => fill("mark-status", note("good", saveFile(fileName(name, "marks.csv"), "text/csv", csv)));
  return make("section", { id: "class", className: "card" },
    make("div", { className: "card-head" },
      make("h2", {}, "By pupil and topic"),
      make("button", { id: "save-marks", className: "main", onclick }, "Save as CSV")),
    table("Marks by pupil and topic", headings, make("tbody", {}, ...rows), make("tfoot", {}, total)),
    make("p", { className: "key" }, ...SHADES.map(([, className, words]) => make("span", { className }, words))),
    all.helped > 0 && hint("A helped answer was right after a hint, which shows the first step of the working. It counts towards the goal."));
}

/** @type {(id: string, heading: string, none: string, items: import("./parts.js").Child[][]) => HTMLElement} */
const ranking = (id, heading, none, items) => {
  const list = make("ol", { className: "ranking" }, ...items.map((parts) => make("li", {}, ...parts)));
  return make("section", { id, className: "card" }, make("h2", {}, heading), items.length > 0 ? list : hint(none));
};

/** @param {Marks} marks */
function rankings({ topics, missed, shown, slips }) {
  const badge = (/** @type {string} */ text) => make("span", { className: "badge" }, text);
  const names = (/** @type {string[]} */ pupils) => hint(...pupils.flatMap((name, index) => [index > 0 && ", ", make("bdi", {}, name)]));
  const heading = (/** @type {string} */ topic) => topics.length > 1 && make("h3", {}, topic);
  const questions = missed.slice(0, MOST_RANKED).map(({ topic, pupils }, index) => [
    badge(counted(pupils.length, "pupil")),
    heading(topic),
    ...asked(shown[index]),
    make("p", {}, make("b", {}, "Answer: "), maths(shown[index].answer)),
    shown[index].steps.length > 0 && make("details", {}, make("summary", {}, "Working"), working(shown[index])),
    names(pupils),
  ]);
  const sentences = slips.slice(0, MOST_RANKED).map(({ sentence, topics, pupils }) =>
    [badge(counted(pupils.length, "pupil")), heading(topics.join(" · ")), make("p", {}, maths(sentence)), names(pupils)]);
  return make("div", { className: "columns even rankings" },
    ranking("missed", "Most missed questions", topics.some((topic) => topic.right < topic.asked) ? "The misses were at puzzles or monsters, which a code only counts." : "No question was missed.", questions),
    ranking("slips", "Commonest slips", "No wrong answer matched a known slip.", sentences));
}

/** @param {Marks} marks */
function tiles({ pupils, goal }) {
  const all = summed(pupils);
  const figures = [
    ["handed in", String(pupils.length)],
    [`reached the goal of ${goal}`, String(pupils.filter((pupil) => pupil.reached_goal).length)],
    ["of answers were right", all.asked > 0 ? `${percent(all)}%` : "–"],
  ];
  return make("ul", { className: "tiles" }, ...figures.map(([what, figure]) => make("li", { className: "card" }, make("b", {}, figure), " ", what)));
}

/** Shows a line of the pasted text, where the words around a damaged code may tell whose it is. */
function selectLine(/** @type {number} */ line) {
  const codes = field("codes");
  const [text, lines] = [codes.value, codes.value.split("\n")];
  const end = lines.slice(0, line).join("\n").length;
  // A browser does not scroll to a selection, and only it knows where the lines wrap.
  codes.value = text.slice(0, end);
  const foot = codes.scrollHeight;
  codes.value = text;
  codes.focus();
  codes.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  codes.scrollTop = foot - codes.clientHeight;
}

/** @param {Marks} marks */
export function showMarks(marks) {
  const { pupils, problems } = marks;
  const doubtful = make("h2", {}, `${counted(problems.length, "thing")} to check`);
  const lines = bullets(problems.map(({ line, message }) =>
    [make("button", { className: "plain", onclick: () => selectLine(line) }, `Line ${line}`), `: ${message}`]));
  fill("marks",
    problems.length > 0 && Object.assign(note("warning", doubtful, lines), { id: "problems" }),
    ...(pupils.length > 0 ? [tiles(marks), classTable(marks), rankings(marks)] : []));
}
