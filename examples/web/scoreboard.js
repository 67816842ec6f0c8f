// All that is said about a game, drawn from it alone: the verdict, the hints, the streak, the clock and the points.
import { byId, control, fill, make } from "./dom.js";
import { isAtStake } from "./game.js";
import { linkTo } from "./history.js";
import { plain, typeset } from "./math.js";
import { isCountdown, movesOf, secondsLeft } from "./round.js";
import { clock, counted, withinBound } from "./words.js";

/** @import {Dealt} from "./game.js" */

const button = (/** @type {string} */ label, /** @type {string} */ event) =>
  make("button", { "data-event": event }, label);

/** @type {(game: Dealt) => Node[]} */
function verdictOf({ round: { puzzle, remark, win, end }, rules, streak, address }) {
  if (remark) {
    const [before, faulty, after] = remark.marked ?? [];
    return [
      make("p", { class: remark.tone }, ...(remark.marked ? [`${remark.text}`] : typeset(remark.text))),
      ...(remark.marked ? [make("p", { class: "sum" }, before, make("mark", {}, faulty), after)] : []),
    ];
  }
  if (!win) return [];
  const praise = make("strong", {}, end?.how === "late" ? "Right, but too late." : "Correct!");
  const sum = make("span", {}, ...typeset(win.sum || `This hand has no solution${withinBound(rules.bounded)}.`));
  const href = linkTo("solve", { ...address, cards: puzzle.cards, target: puzzle.target });
  const standing = make("span", { id: "standing" }, ...typeset(win.standing ?? ""));
  return [
    make("p", { class: "right win" }, praise, " ", sum),
    make("p", { id: "score" }, `${end?.how === "won" ? `Time: ${clock(end.seconds)} · ` : ""}Streak: ${streak.length}`),
    ...(win.sum ? [make("p", {}, standing, " ", make("a", { href }, "See the solutions"))] : []),
  ];
}

/** @type {(game: Dealt) => Node[]} An answer that was shown stays, so that it can be followed. */
function hintsOf(game) {
  const { help, shownAnswer, win } = game.round;
  const { hints = [], answer } = help[`${movesOf(game.round)}`] ?? {};
  const lines = [...hints, ...(shownAnswer ? [shownAnswer] : [])].map((hint) => make("li", {}, ...typeset(hint)));
  const warning = `Only the answer is left${isAtStake(game) ? ", and seeing it ends your streak" : ""}. `;
  if (answer && plain(answer) !== plain(shownAnswer ?? ""))
    lines.push(make("li", {}, warning, button("Show the answer", "reveal")));
  return win ? [] : lines;
}

/** @type {(game: Dealt) => (Node | string)[]} */
function pointsOf({ round: { closest, end, points = closest?.points ?? 0 } }) {
  const best =
    closest && end?.how !== "won" ? typeset(["Your closest is ", closest.sum, `, ${closest.away} away. `]) : [];
  if (end) return [end.how === "late" ? "Time is up. " : "", ...best, `You score ${counted(points, "point")}.`];
  return closest ? [...best, button(`Take ${points} points`, "take")] : [];
}

/** @param {import("./round.js").Round} [round] */
export function drawClock(round) {
  fill("clock", round && round.clock !== "off" ? [clock(secondsLeft(round, Date.now()))] : []);
}

/** @param {Dealt["question"]} question */
export function drawQuestion(question) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("stake"));
  if (!question) return dialog.close();
  if (dialog.open) return;
  byId("stake-text").textContent = question.text;
  byId("give-up").textContent = question.consent;
  // The second half of a double tap may land on it.
  control("give-up").disabled = true;
  setTimeout(() => (control("give-up").disabled = false), 500);
  dialog.showModal();
}

/** @type {(game: Dealt) => void} */
export function drawScoreboard(game) {
  const { round, total } = game;
  drawClock(round);
  fill("streak", [`Streak: ${game.streak.length}`]);
  fill("peek", round && game.notice ? [game.notice] : []);
  if (!round || game.checking) return;
  const isFresh = byId("table").dataset.began !== (byId("table").dataset.began = `${round.began}`);
  fill("total", [`You have ${counted(total.points, "point")} from ${counted(total.rounds, "round")}.`]);
  byId("countdown-rules").hidden = !isCountdown(round);
  byId("totals").hidden = !isCountdown(round) || total.rounds === 0;
  byId("next").hidden = !round.end && !round.win;
  control("answer").setAttribute("aria-invalid", `${Boolean(round.remark?.marked)}`);
  const parts = {
    verdict: verdictOf(game),
    points: isCountdown(round) ? pointsOf(game) : [],
    hints: hintsOf(game),
  };
  const [news] = Object.entries(parts).filter(([id, lines]) => fill(id, lines) && lines.length > 0);
  if (!news || isFresh) return;
  byId(news[0]).scrollIntoView({ block: "nearest" });
  const isJustWon = news[0] === "verdict" && round.win && !round.remark && round.win.standing === undefined;
  if (isJustWon && document.activeElement !== byId("answer")) byId("next").focus();
}
