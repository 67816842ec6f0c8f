// Every solution as a CSV file. It is a task of its own, so that the list can be read on while it is made.
import { byId, make } from "./dom.js";
import { Task } from "./task.js";
import { counted, sentence } from "./words.js";

/** @import {Puzzle, Solutions} from "./engine.js" */

/** Every solution is held at once to be sorted, and so many fit. */
const mostRows = 3_000_000;
const making = new Task(byId("download-task"));

/**
 * @param {string} text
 * @param {boolean} isGood
 */
function tell(text, isGood) {
  byId("download-note").className = isGood ? "note" : "wrong";
  byId("download-note").textContent = text;
}

/** @type {(found: Solutions) => void} Says what the file will lack before anyone waits for it. */
export function offerDownload({ count, complete }) {
  const isCut = Number(count) > mostRows;
  const share = complete ? `${Math.floor((100 * mostRows) / Number(count)) || "under 1"}% of them` : "not all of them";
  byId("download").textContent = isCut ? "Download the simplest as CSV" : "Download all as CSV";
  const limit = `A file holds at most ${counted(mostRows, "solution")}, which is ${share}, and may take minutes to make.`;
  byId("download-limit").textContent = isCut ? limit : "";
}

/** @param {Puzzle} puzzle */
async function save(puzzle) {
  const options = { ...puzzle.options, notation: "ascii", memory: 1024, limit: mostRows };
  const { file, rows, count, ...made } = await making.ask("csv", { ...puzzle, options });
  const complete = made.complete && rows === count;
  const part =
    made.complete || made.counted
      ? `the ${Number(rows).toLocaleString("en")} simplest of ${counted(count, "solution")}`
      : `only ${counted(rows, "solution")}`;
  const name = complete ? "solutions.csv" : "solutions-incomplete.csv";
  const href = URL.createObjectURL(new Blob([file], { type: "text/csv" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (complete) tell(`${name} is complete, with ${counted(rows, "solution")}.`, true);
  else tell(`The file is incomplete: ${made.complete ? "" : "memory ran out, and "}${name} has ${part}.`, false);
}

/** @param {Puzzle} puzzle */
export function download(puzzle) {
  tell("", true);
  making.run("Making the file…", () => save(puzzle), {
    failed: (fault) => tell(sentence(fault instanceof Error ? fault.message : `${fault}`), false),
  });
}

/** For another puzzle. */
export function dropDownload() {
  making.cancel();
  tell("", true);
}
