// Connects the state machine of game.js to the page: it turns what happens into events, stores and draws each state,
// and asks the library what the state needs.
import { addressOf } from "./address.js";
import { drawBoard, focusBoard, initBoard } from "./board.js";
import { deal, foreseeDeal, handOfTheDay, today } from "./dealer.js";
import { byId, control, onSubmit } from "./dom.js";
import { Engine } from "./engine.js";
import { showFault } from "./fault.js";
import { consult, showForm } from "./form.js";
import { choicesOf, newGame, next } from "./game.js";
import { go } from "./history.js";
import { plain } from "./math.js";
import { movesOf, secondsLeft } from "./round.js";
import { loadGame, loadRound, saveGame } from "./saved.js";
import { drawClock, drawQuestion, drawScoreboard } from "./scoreboard.js";
import { ask, task } from "./task.js";

/** @import {State} from "./address.js" */
/** @import {Dealt, Job, Playing} from "./game.js" */

let game = newGame;
const mover = new Engine(); // Its own, so that a tap never waits for a search.

/** @type {(game: Dealt) => import("./engine.js").Played} */
const played = ({ round }) => ({ ...round.puzzle, moves: movesOf(round) });

/** @type {(game: Playing) => Promise<void>} A hand that is dealt starts afresh, even if it has been played before. */
async function open({ address, work }) {
  const isNew = work?.job === "deal";
  const { cards, target } = isNew ? await deal(address) : address.day ? await handOfTheDay(address.day) : address;
  const { rules, game: options } = await consult(address, { cards, target });
  const puzzle = { cards: rules.cards, target: rules.target, options };
  const saved = isNew ? undefined : loadRound(puzzle);
  const table = await ask("table", { ...puzzle, moves: saved ? movesOf(saved) : [] });
  mover.warmUp();
  send("opened", { puzzle, rules, table, saved });
  if (work?.isAsked) focusBoard();
}

/** @type {(game: Playing) => Promise<void>} A linked hand may have rules that no deal suits, which is no fault yet. */
async function foresee(now) {
  await foreseeDeal(choicesOf(now)).catch((fault) => (now.notice || now.stakes.length > 0) && showFault(fault));
  send("stopped");
}

/** @type {(game: Dealt) => Promise<void>} */
const judge = async (now) =>
  send("judged", { judged: await ask("judge", { ...played(now), answer: now.round.typed }) });

/** @type {(game: Dealt) => Promise<void>} */
const route = async (now) => send("routed", { route: await ask("route", played(now)) });

/** @type {(game: Dealt) => Promise<void>} */
async function rank({ round: { puzzle, win } }) {
  const request = { ...puzzle, answer: plain(win?.sum ?? ""), options: { ...puzzle.options, timeout: 3 } };
  send("ranked", { standing: await ask("standing", request) });
}

/** @type {Record<Job, [string, (game: Dealt) => Promise<void>]>} */
const jobs = {
  deal: ["Dealing…", open],
  open: ["Dealing…", open],
  foresee: ["Dealing…", foresee],
  judge: ["Checking…", judge],
  hint: ["Looking for a hint…", route],
  look: ["Looking ahead…", route],
  standing: ["Counting the other solutions…", rank],
};

/** @param {Dealt} now */
function startWork(now) {
  if (!now.work) return task.stop();
  const [label, job] = jobs[now.work.job];
  task.run(label, () => job(now), {
    cancelled: () => send("stopped", { notice: "The deal was cancelled" }),
    failed(fault) {
      send("stopped", { notice: "No hand to play" });
      showFault(fault);
    },
  });
}

/** @param {Dealt} now */
async function startCheck(now) {
  if (!now.checking) return mover.cancel(); // A reply that is still to come is about a table that was left.
  const table = await mover.call("table", { ...played(now), held: now.checking.held }).catch(() => undefined);
  send(table ? "checked" : "broke", { table });
}

/** @type {(type: string, more?: object) => void} */
function send(type, more) {
  const before = { ...game, ...loadGame() };
  const now = /** @type {Dealt} */ (game = next(before, { type, now: Date.now(), ...more }));
  saveGame(now, before);
  if (now.work?.turn !== before.work?.turn) startWork(now);
  if (now.checking?.turn !== before.checking?.turn) startCheck(now);
  drawQuestion(now.question);
  if (!now.address) return;
  if (type !== "visit" && before.address && addressOf(now.address) !== addressOf(before.address))
    go(now.address, now.entry);
  // A change that was asked about, and did not happen, has to be taken out of the form again.
  const isFormStale = (before.question && !now.question) || JSON.stringify(now.own) !== JSON.stringify(before.own);
  if (type === "visit" || isFormStale) showForm(choicesOf(now));
  drawBoard(now);
  drawScoreboard(now);
}

/** @param {State} [address] Nothing when another view is shown. */
export function showPlay(address) {
  const isSame = address && game.address && addressOf(address) === addressOf(game.address);
  if (isSame && (game.round || game.work)) showForm(choicesOf(/** @type {Playing} */ (game)));
  else if (address || game.address) send("visit", { address });
}

/** @type {import("./form.js").Edit} */
export const editPlay = (changes, how) => send("edit", { changes, how });

export function initPlay() {
  initBoard();
  // Each button names its event, and a tile or a sign what it is a tap on.
  byId("play").onclick = ({ target }) => {
    const { event, tap } = /** @type {HTMLElement} */ (target).closest("button")?.dataset ?? {};
    if (event) send(event, { tap: tap && JSON.parse(tap), day: today() });
    if (event === "start") focusBoard();
  };
  byId("stake").oncancel = () => send("decline");
  byId("answer").oninput = () => send("type", { text: control("answer").value });
  onSubmit("answer-form", () => send("submit"));
  setInterval(() => {
    if (!game.round || game.round.end) return;
    drawClock(game.round);
    if (secondsLeft(game.round, Date.now()) === 0) send("tick");
  }, 200);
}
