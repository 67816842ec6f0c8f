// What a player can ask for: hints, and whether the moves so far can still win.
import { positions } from "./board.js";
import { button, byId, make } from "./dom.js";
import { ask } from "./task.js";
import { counted, numeral, withinBound } from "./words.js";

/** @import {Puzzle} from "./engine.js" */

/**
 * Gives the next hint. The last is the answer, which has a button of its own so that nobody sees it by accident.
 * @param {Puzzle} puzzle
 * @param {() => void} revealed
 */
export async function giveHint(puzzle, revealed) {
  const { hints } = await ask("hint", { ...puzzle, options: { ...puzzle.options, level: 4 } });
  // That there is a solution is no news.
  const [next, ...later] = hints.slice((hints.length > 1 ? 1 : 0) + byId("hints").childElementCount);
  if (!next) return;
  const hint = make("li", { tabindex: "-1" }, next);
  if (later.length === 0 && hints.length > 1) {
    const show = button("Show the answer", {}, () => {
      hint.replaceChildren(next);
      hint.focus();
      revealed();
    });
    hint.replaceChildren("Only the answer is left, and seeing it ends your streak. ", show);
  }
  byId("hints").append(hint);
  hint.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Puzzle} puzzle
 * @returns {Promise<{solvable: boolean, text: string}>}
 */
export async function outlook({ target, options }) {
  const limit = withinBound((await ask("rules", { options })).bounded);
  const latestFirst = positions().reverse();
  for (const [wrongMoves, position] of latestFirst.entries()) {
    if (!(await ask("outlook", { position, target, options })).solvable) continue;
    const still = latestFirst.length > 1 ? "still " : "";
    if (wrongMoves === 0) return { solvable: true, text: `Keep going: you can ${still}make ${numeral(target)}.` };
    const text =
      wrongMoves === 1
        ? `Your last move was a dead end${limit}. Undo it.`
        : `This is a dead end${limit}. Undo ${counted(wrongMoves, "move")}.`;
    return { solvable: false, text };
  }
  return { solvable: false, text: `This hand has no solution${limit}.` };
}
