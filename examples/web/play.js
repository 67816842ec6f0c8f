// Which hand is on the table, and the ways from one to the next.
import { addressOf, dealKeys, startOf, stateOf } from "./address.js";
import { drawBoard, initBoard, layOut, queued } from "./board.js";
import { gameOptions } from "./choices.js";
import { deal, foreseeDeal, handOfTheDay, today } from "./dealer.js";
import { byId, control, onSubmit } from "./dom.js";
import { showFault } from "./fault.js";
import { showForm, showRules } from "./form.js";
import { dropQuestion, leaveHand } from "./giving_up.js";
import { giveHint, lookAhead } from "./help.js";
import { current, go } from "./history.js";
import { judgeTyped, tilesOf } from "./judge.js";
import { showMath } from "./math.js";
import {
  dealRound,
  endRound,
  enterRound,
  followRound,
  leaveRound,
  present,
  round,
  secondsLeft,
  takeUp,
  update,
} from "./round.js";
import { drawClock, drawScoreboard, drawStreak } from "./scoreboard.js";
import { recallInTab, rememberInTab } from "./storage.js";
import { stakes } from "./streak.js";
import { ask, task } from "./task.js";
import { exampleSum } from "./signs.js";
import { numeral, rulesText } from "./words.js";

/** @import {State} from "./address.js" */
/** @import {Rules} from "./engine.js" */
/** @import {Round} from "./round.js" */

/** @type {Rules} Those of the round. */
let rules;
/** The next hand was asked for with a button that goes away, or is far from the cards. */
let wantsFocus = false;
/** The next hand comes of a change to the form, so the player may only be on the way to other choices. */
let isOffer = false;

/** @type {(playing: Round) => string} */
function example(playing) {
  const tiles = tilesOf(present(playing));
  return exampleSum(tiles.length > 1 ? tiles : tilesOf(playing.layouts[0]), rules);
}

function draw() {
  if (!round) return;
  byId("start").hidden = round.clock !== "ready";
  byId("table").classList.toggle("ready", round.clock === "ready");
  drawBoard(round);
  const news = drawScoreboard(round, rules);
  if (control("answer").value !== round.typed) control("answer").value = round.typed;
  control("answer").placeholder = `Or type, like ${example(round)}`;
  if (byId("table").inert) return; // It is only being laid out.
  news?.scrollIntoView({ block: "nearest" });
  const isJustWon = news === byId("verdict") && round.win && !round.remark && round.win.standing === undefined;
  if (isJustWon && document.activeElement !== byId("answer")) byId("next").focus();
}

/** @param {string} goal */
function showNoHand(goal) {
  byId("goal").textContent = goal;
  byId("day").textContent = byId("clock").textContent = "";
  byId("table").hidden = true;
}

function focusTable() {
  (byId("start").hidden ? byId("dealt").querySelector("button") : byId("start"))?.focus();
}

function tick() {
  if (!round || round.end || current().view !== "play") return;
  drawClock(round);
  if (secondsLeft(round) > 0) return;
  dropQuestion();
  endRound("late");
}

/** @param {State} state */
async function begin(state) {
  if (!state.day && !state.cards.join("").trim()) {
    const { cards, target } = await deal(state);
    dealRound({ cards, target, options: gameOptions(state) }, isOffer);
    return go({ cards, target }, "replace");
  }
  const { cards, target } = state.day ? await handOfTheDay(state.day) : state;
  const options = gameOptions(state);
  rules = await ask("rules", { cards, target, options });
  showRules(rules);
  layOut(rules);
  const isTimed = state.game === "countdown" && Boolean(state.clock);
  enterRound({ cards: rules.cards, target: rules.target, options }, addressOf(state), isTimed, rules);
  byId("goal").textContent = `Make ${numeral(rules.target)}`;
  showMath(byId("play-rules"), rulesText(rules));
  byId("order-tip").hidden = !rules.operations.some((each) => each === "join" || each.endsWith("factorial"));
  byId("countdown-rules").hidden = state.game !== "countdown";
  byId("table").hidden = byId("table").inert = false;
  if (wantsFocus) focusTable();
  wantsFocus = isOffer = false;
  if (stakes().length > 0) await foreseeDeal(state);
}

/** @param {State} state */
export function showPlay(state) {
  leaveRound();
  drawStreak();
  byId("day").textContent = state.day && `Hand of the day, ${state.day}`;
  byId("table").inert = true;
  task.run("Dealing…", () => begin(state), {
    cancelled: () => round || showNoHand("The deal was cancelled"),
    failed(fault) {
      showNoHand("No hand to play");
      showFault(fault);
    },
  });
}

/**
 * A change to the form deals a new hand, but is no free way out of one that is at stake. That hand stays if it
 * can, and a change of its rules gives it up.
 * @type {import("./form.js").Edit}
 */
export function editPlay(changes, how) {
  const [key] = Object.keys(changes);
  const dealAgain = () => {
    isOffer = true;
    go({ ...changes, cards: [], day: "", ...((key === "game" || key === "targets") && { target: "24" }) }, how);
  };
  const isOfDeal = [...dealKeys, "grade", "clock"].includes(key);
  if (!isOfDeal || stakes().length === 0) return leaveHand(dealAgain, () => showForm(current()));
  go(changes, how);
  if (key !== "clock") byId("peek").textContent = "That begins with the next hand.";
}

/** @param {Partial<State>} changes */
function leaveFor(changes) {
  leaveHand(() => {
    [wantsFocus, isOffer] = [true, false];
    go(changes);
  });
}

/** The hand of the day is the same for everyone, so the player's own choices are put aside for it. */
function playDaily() {
  const daily = { ...startOf("play"), grade: current().grade, day: today() };
  if (!current().day) rememberInTab("choices", addressOf(current()));
  if (addressOf(daily) !== addressOf(current())) leaveFor(daily);
}

function nextHand() {
  const putAside = current().day && recallInTab("choices");
  leaveFor({ ...(typeof putAside === "string" && putAside && stateOf(putAside)), cards: [], day: "" });
}

/** @type {(label: string, work: (playing: Round) => Promise<void>) => () => void} */
const asTask = (label, work) => queued((playing) => void task.run(label, () => work(playing)));

export function initPlay() {
  initBoard();
  followRound(draw);
  setInterval(tick, 200);
  addEventListener("popstate", dropQuestion);
  byId("next").onclick = byId("new-hand").onclick = nextHand;
  byId("daily").onclick = playDaily;
  byId("start").onclick = queued(() => {
    update({ clock: "running", began: Date.now() });
    focusTable();
  });
  onSubmit(
    "answer-form",
    asTask("Checking…", (playing) => judgeTyped(playing, example(playing))),
  );
  byId("answer").oninput = () => {
    if (round) task.cancel();
    takeUp(addressOf(current()));
    update({ typed: control("answer").value, remark: undefined, win: undefined });
  };
  byId("hint").onclick = asTask(
    "Looking for a hint…",
    async (playing) => void (playing.win || (await giveHint(playing))),
  );
  byId("dead-end").onclick = asTask(
    "Looking ahead…",
    async (playing) => void (playing.win || (await lookAhead(playing))),
  );
}
