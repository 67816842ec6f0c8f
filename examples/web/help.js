// What a player can ask for: hints, and whether the moves so far can still win. Both start from the table as it stands.
import { movesOf, present, update, updateLayout } from "./round.js";
import { ask } from "./task.js";
import { operations } from "./signs.js";
import { counted, numeral, withinBound } from "./words.js";

/** @import {Move} from "./engine.js" */
/** @import {Round} from "./round.js" */
/**
 * @typedef {object} Outlook
 * @property {Move[]} [moves] Those that win, from the last table that has any.
 * @property {string} setback Why that is not this table. Empty if it is.
 */

/**
 * @param {Round} playing
 * @returns {Promise<Outlook>}
 */
async function outlook({ puzzle, layouts }) {
  const limit = withinBound((await ask("rules", { ...puzzle })).bounded);
  for (let back = 0; back < layouts.length; ++back) {
    const { moves } = await ask("route", {
      ...puzzle,
      played: movesOf(layouts.slice(0, layouts.length - back)).played,
    });
    if (!moves) continue;
    const setbacks = ["", `Your last move was a dead end${limit}. Undo it.`];
    return { moves, setback: setbacks[back] ?? `This is a dead end${limit}. Undo ${counted(back, "move")}.` };
  }
  return { setback: `This hand has no solution${limit}. Type “no solution” to win it.` };
}

/**
 * @param {Move[]} moves
 * @param {string} target
 * @returns {string[]} Each gives away more, and none the whole.
 */
function clues(moves, target) {
  if (moves.length === 0) return [`${numeral(target)} is on the table already.`];
  const last = operations[moves[moves.length - 1].operation].noun;
  if (moves.length === 1) return [`One step is left: ${last}.`];
  const [{ isResult, face, step }] = moves;
  return [`The last step is ${last}.`, isResult ? `Start with ${step}.` : `Start by making ${face}.`];
}

/**
 * Gives the next hint. The last is the answer, which stays hidden so that nobody sees it by accident.
 * @param {Round} playing
 */
export async function giveHint(playing) {
  const layout = present(playing);
  const { moves, setback } = await outlook(playing);
  const lead = (/** @type {string} */ text) =>
    setback ? `From there: ${text[0].toLowerCase()}${text.slice(1)}` : text;
  const hints = [...(setback ? [setback] : []), ...(moves ? clues(moves, playing.puzzle.target).map(lead) : [])];
  if (layout.hints.length < hints.length) updateLayout({ hints: hints.slice(0, layout.hints.length + 1) });
  else if (moves?.length) updateLayout({ answer: lead(`${moves.map(({ step }) => step).join(", ")}.`) });
}

/** @param {Round} playing */
export async function lookAhead(playing) {
  const { setback } = await outlook(playing);
  const onward = `Keep going: you can ${playing.layouts.length > 1 ? "still " : ""}make ${numeral(playing.puzzle.target)}.`;
  update({ remark: { tone: setback ? "wrong" : "right", text: setback || onward } });
}
