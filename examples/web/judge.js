// Puts an answer before the library's judge, whether it was tapped, typed, or begun with taps and finished by typing.
import { endRound, isCountdown, movesOf, pointsFor, present, round, update } from "./round.js";
import { ask, task } from "./task.js";
import { advice, numeral, standingText, verdictText } from "./words.js";

/** @import {Answer, Engine, Judgement, Puzzle, Rules} from "./engine.js" */
/** @import {Layout, Round, Tile} from "./round.js" */

/** Each is further from a wrong answer, and nearer to a right one, than those before it. */
const verdicts = ["unreadable", "illegal_operation", "wrong_cards", "division_by_zero", "illegal_step", "wrong_value"];

const cardLimits = ["require", "min-cards", "max-cards"];

/** @type {(layout: Layout) => Tile[]} */
export const tilesOf = ({ tiles }) => tiles.filter((tile) => tile !== null);

/** @type {(layout: Layout) => string[]} A line of working for each result on the table. */
const workingOf = (layout) =>
  tilesOf(layout).flatMap(({ isResult, answer, value }) => (isResult ? [`${answer} = ${value}`] : []));

/** @type {(puzzle: Puzzle, ...names: string[]) => Puzzle} */
const without = (puzzle, ...names) => ({
  ...puzzle,
  options: Object.fromEntries(Object.entries(puzzle.options).filter(([name]) => !names.includes(name))),
});

/**
 * @param {Round} won
 * @param {string | null} [canonical] A hand with no solution has none.
 */
function celebrate({ puzzle }, canonical) {
  const sum = canonical ? `${canonical} = ${numeral(puzzle.target)}` : "";
  endRound("won");
  update({ win: { sum }, remark: undefined });
  if (!canonical) return;
  task.run("Counting the other solutions…", async () => {
    const options = { ...puzzle.options, timeout: 3 };
    update({ win: { sum, standing: standingText(await ask("standing", { ...puzzle, answer: canonical, options })) } });
  });
}

/**
 * In Countdown, a legal answer that comes close is kept for its points.
 * @param {Round} playing
 * @param {string} value
 * @param {() => Promise<Answer>} judge
 */
async function keepIfClosest(playing, value, judge) {
  const { puzzle, closest, end } = playing;
  if (!isCountdown(playing) || end || (value + puzzle.target).includes("/")) return;
  const away = Math.abs(Number(BigInt(value) - BigInt(puzzle.target)));
  if (away === 0 || pointsFor(away) === 0 || (closest && closest.away <= away)) return;
  const { isLegal, sum } = await judge();
  if (isLegal && playing === round && !playing.end) update({ closest: { sum: `${sum} = ${numeral(value)}`, away } });
}

/**
 * @param {Round} playing
 * @param {number} slot Of a tile that was just made or chosen.
 * @param {Rules} rules
 * @param {Engine["call"]} call
 */
export async function judgeTile(playing, slot, rules, call) {
  const { puzzle } = playing;
  const { value } = /** @type {Tile} */ (present(playing).tiles[slot]);
  const { played, slots } = movesOf(playing.layouts);
  const judge = () => call("answer", { ...puzzle, played, item: slots.indexOf(slot) });
  const isLast = tilesOf(present(playing)).length === 1;
  if (value !== puzzle.target) {
    const text = `That makes ${numeral(value)}, not ${numeral(puzzle.target)}.`;
    if (isLast && playing.layouts.length > 1) update({ remark: { tone: "wrong", text } });
    return keepIfClosest(playing, value, judge);
  }
  if (playing.win || !(isLast || rules.anyCards || playing.chosen.isUntapped)) return;
  const { wins, sum = "" } = await judge();
  const judgement = wins ? undefined : await call("check", { ...puzzle, answer: sum }); // It has the words for why not.
  if (playing !== round) return;
  if (!judgement) return celebrate(playing, sum);
  update({ remark: { tone: "", text: `You made ${numeral(value)}, but ${verdictText(judgement)}.` } });
}

/**
 * @param {string} typed
 * @param {Judgement} judgement
 * @returns {string[]} What comes before the fault, the fault, and the rest. The judge counts in bytes.
 */
function marked(typed, { position, length }) {
  const bytes = new TextEncoder().encode(typed);
  const cuts = [0, Number(position), Number(position) + Number(length), bytes.length];
  return [0, 1, 2].map((i) => new TextDecoder().decode(bytes.slice(cuts[i], cuts[i + 1])));
}

/**
 * @param {Round} playing
 * @param {string} whole The moves, and then a sum that makes the target from what they left.
 */
async function judgeEnding(playing, whole) {
  const { puzzle } = playing;
  const { wins, sum = "", value } = await ask("answer", { ...puzzle, answer: whole });
  if (wins) return celebrate(playing, sum);
  const fault =
    value === puzzle.target
      ? verdictText(await ask("check", { ...puzzle, answer: sum }))
      : "only cards can be joined or have a point, and not results";
  update({ remark: { tone: "wrong", text: `That makes ${numeral(puzzle.target)}, but ${fault}.` } });
}

/**
 * What is typed may use the numbers on the table, or start again from the cards.
 * @param {Round} playing
 * @param {string} example
 */
export async function judgeTyped(playing, example) {
  const { puzzle, typed } = playing;
  if (!typed.trim()) return update({ remark: { tone: "wrong", text: `Type a sum with your cards, like ${example}.` } });
  const working = workingOf(present(playing));
  let answer = typed;
  let judgement = await ask("check", { ...puzzle, answer });
  let isOfTable = false;
  if (working.length > 0 && verdicts.includes(judgement.verdict)) {
    // The judge's words are clearest about a plain hand, so the table is put to it as one.
    const cards = tilesOf(present(playing)).flatMap((tile) => (tile.isResult ? [tile.value] : tile.cards));
    const onTable = await ask("check", { ...without(puzzle, ...cardLimits), cards, answer });
    if (onTable.canonical) return judgeEnding(playing, [...working, onTable.canonical].join("\n"));
    isOfTable = verdicts.indexOf(onTable.verdict) >= verdicts.indexOf(judgement.verdict);
    if (isOfTable) [answer, judgement] = [[...working, typed.replace(/^\s*=/, "")].join("\n"), onTable];
  }
  if (judgement.verdict === "correct") return celebrate(playing, judgement.canonical);
  const text = advice(judgement, puzzle.target, example, isOfTable);
  update({ win: undefined, remark: { tone: "wrong", text, marked: marked(typed, judgement) } });
  if (judgement.verdict === "wrong_value" && judgement.answer_value) {
    const sum = answer.replace(/=[^=\n]*$/, ""); // What it claims to be is no matter.
    const target = judgement.answer_value;
    await keepIfClosest(playing, target, () => ask("answer", { ...puzzle, target, answer: sum }));
  }
}
