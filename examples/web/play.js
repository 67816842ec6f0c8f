// One hand from the deal to the win, whether it is tapped or typed.
import { addressOf, gameOptions, go, readAddress, startOf } from "./address.js";
import { initBoard, layOut, queued } from "./board.js";
import { deal, handOfTheDay, today } from "./dealer.js";
import { byId, control, make, onSubmit } from "./dom.js";
import { showFault, showRules } from "./form.js";
import { giveHint, outlook } from "./help.js";
import { recall, remember } from "./storage.js";
import { ask, runTask, stopTask } from "./task.js";
import { clock, numeral, rulesText, sentence, standingText, verdictText, withinBound } from "./words.js";

/** @import {State} from "./address.js" */
/** @import {Judgement, Puzzle} from "./engine.js" */
/** @typedef {{puzzle: Puzzle, address: string, began: number, seconds?: number}} Round */

/** @type {Round | undefined} */
let round;
/** The next hand was asked for with a button that goes away, or is far from the cards. */
let wantsFocus = false;

/** @param {string[]} won The hands themselves, so that none counts twice. */
function setStreak(won) {
  remember("streak", won);
  byId("streak").textContent = `Streak: ${won.length}`;
}

/** @param {(Node | string)[]} lines */
function say(...lines) {
  byId("verdict").replaceChildren(...lines);
  byId("next").hidden = true;
  control("answer").removeAttribute("aria-invalid");
  if (lines.length > 0) byId("verdict").scrollIntoView({ block: "nearest" });
}

const sayWrong = (/** @type {string} */ text) => say(make("p", { class: "wrong" }, text));

/**
 * @param {string} label
 * @param {(playing: Round) => Promise<void>} work
 */
function duringRound(label, work) {
  const playing = round;
  if (playing) runTask(label, () => work(playing));
}

/**
 * @param {Round} won
 * @param {string} answer
 * @param {Judgement} judgement
 */
async function celebrate(won, answer, { canonical, bound }) {
  const { puzzle } = won;
  won.seconds ??= (performance.now() - won.began) / 1000;
  if (!recall("revealed").includes(JSON.stringify(puzzle)))
    setStreak([...new Set([...recall("streak"), JSON.stringify(puzzle)])]);
  const sum = canonical
    ? `${canonical} = ${numeral(puzzle.target)}`
    : `This hand has no solution${withinBound(Boolean(bound))}.`;
  const standing = make("span", { id: "standing" });
  const solutions = addressOf({ ...readAddress(), view: "solve", cards: puzzle.cards, target: puzzle.target });
  byId("hints").replaceChildren();
  say(
    make("p", { class: "right win" }, make("strong", {}, "Correct!"), " ", make("span", {}, sum)),
    make("p", { id: "score" }, `Time: ${clock(won.seconds)} · ${byId("streak").textContent}`),
    canonical ? make("p", {}, standing, " ", make("a", { href: solutions }, "See the solutions")) : "",
  );
  byId("next").hidden = false;
  if (document.activeElement !== byId("answer")) byId("next").focus();
  if (!canonical) return;
  const options = { ...puzzle.options, timeout: 3 };
  standing.textContent = standingText(await ask("standing", { ...puzzle, answer, options }));
}

/**
 * @param {import("./board.js").Tile} tile
 * @param {boolean} isLast
 */
function judgeTile({ value, answer }, isLast) {
  if (value !== round?.puzzle.target) {
    if (isLast && round) sayWrong(`That makes ${numeral(value)}, not ${numeral(round.puzzle.target)}.`);
    return;
  }
  duringRound("Checking…", async (playing) => {
    const judgement = await ask("check", { ...playing.puzzle, answer });
    if (judgement.verdict === "correct") return celebrate(playing, answer, judgement);
    say(make("p", {}, `You made ${numeral(value)}, but ${verdictText(judgement)}.`));
  });
}

const judgeTyped = () =>
  duringRound("Checking…", async (playing) => {
    const answer = control("answer").value;
    if (!answer.trim()) return sayWrong("Type an answer first, or tap the cards.");
    const judgement = await ask("check", { ...playing.puzzle, answer });
    if (judgement.verdict === "correct") return celebrate(playing, answer, judgement);
    const bytes = new TextEncoder().encode(answer);
    const cuts = [0, Number(judgement.position), Number(judgement.position) + Number(judgement.length), bytes.length];
    const [before, faulty, after] = [0, 1, 2].map((i) => new TextDecoder().decode(bytes.slice(cuts[i], cuts[i + 1])));
    say(
      make("p", { class: "wrong" }, make("strong", {}, "Not yet."), ` ${sentence(verdictText(judgement))}`),
      make("p", { class: "sum" }, before, make("mark", {}, faulty), after),
    );
    control("answer").setAttribute("aria-invalid", "true");
  });

const hint = () =>
  duringRound("Looking for a hint…", (playing) =>
    giveHint(playing.puzzle, () => {
      remember("revealed", [JSON.stringify(playing.puzzle)]);
      setStreak([]);
    }),
  );

const lookAhead = () =>
  duringRound("Looking ahead…", async ({ puzzle }) => {
    if (!byId("next").hidden) return; // The win stays in view.
    const { solvable, text } = await outlook(puzzle);
    say(make("p", { class: solvable ? "right" : "wrong" }, text));
  });

/** What was said, or is being worked out, is about an answer that has changed since. */
function unsay() {
  if (round) stopTask();
  say();
}

/** @param {string} goal */
function showNoHand(goal) {
  byId("goal").textContent = goal;
  byId("day").textContent = "";
  byId("table").hidden = true;
}

/** @param {State} state */
async function begin(state) {
  if (!state.day && !state.cards.join("").trim()) {
    const { cards, target } = await deal(state);
    return go({ cards, target }, "replace");
  }
  const { cards, target } = state.day ? await handOfTheDay(state.day) : state;
  const options = gameOptions(state);
  const rules = await ask("rules", { cards, target, options });
  const puzzle = { cards: rules.cards, target: rules.target, options };
  round = { puzzle, address: addressOf(state), began: performance.now() };
  showRules(rules);
  layOut(rules, options, { changed: unsay, made: judgeTile, refused: sayWrong });
  byId("goal").textContent = `Make ${numeral(rules.target)}`;
  byId("play-rules").textContent = rulesText(rules);
  control("answer").value = "";
  byId("hints").replaceChildren();
  byId("table").hidden = byId("table").inert = false;
  say();
  if (wantsFocus) byId("dealt").querySelector("button")?.focus();
  wantsFocus = false;
}

/** @param {State} state */
export function showPlay(state) {
  setStreak(recall("streak"));
  byId("day").textContent = state.day && `Hand of the day, ${state.day}`;
  if (round?.address === addressOf(state)) {
    // Back from another view, to the moves as they were left.
    const { options } = round.puzzle;
    return void runTask("Dealing…", async () => showRules(await ask("rules", { options })));
  }
  round = undefined;
  byId("table").inert = true;
  runTask("Dealing…", () => begin(state), {
    cancelled: () => showNoHand("The deal was cancelled"),
    failed(fault) {
      showNoHand("No hand to play");
      showFault(fault);
    },
  });
}

function nextHand() {
  if (round && !recall("streak").includes(JSON.stringify(round.puzzle))) setStreak([]);
  wantsFocus = true;
  go({ cards: [], day: "" });
}

export function initPlay() {
  initBoard();
  byId("next").onclick = byId("new-hand").onclick = nextHand;
  byId("daily").onclick = () => {
    wantsFocus = true;
    go({ ...startOf("play"), grade: readAddress().grade, day: today() });
  };
  onSubmit("answer-form", judgeTyped);
  byId("answer").oninput = unsay;
  byId("hint").onclick = queued(hint);
  byId("dead-end").onclick = queued(lookAhead);
}
