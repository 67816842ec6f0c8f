// All of Play as a state machine: plain data, and one pure function from a state and an event to the next state. It
// knows no browser, clock or worker. What it needs of the library it notes in `work` or `checking`; play.js asks for
// that, and brings the reply back as another event. Whatever the events:
//
//   - points that were earned stay in the total, until the player resets it;
//   - a hand is dealt from the choices that the form shows;
//   - no moves are dropped, and no streak is staked or ended, unless the player chose it or the time ran out.
import { addressOf, dealKeys, startOf, stateOf } from "./address.js";
import { handOf, isCountdown, isUnderWay, movesOf, newRound, secondsLeft } from "./round.js";
import { signs } from "./signs.js";
import { afterTap, read, wholePart } from "./taps.js";
import { advice, helpFor, outlook, remarkOn, standingText } from "./words.js";

/** @import {State} from "./address.js" */
/** @import {Judged, Puzzle, Route, Rules, Standing, Table, Worth} from "./engine.js" */
/** @import {Round} from "./round.js" */
/** @import {Tap} from "./taps.js" */
/**
 * @typedef {"deal" | "open" | "foresee" | "judge" | "hint" | "look" | "standing"} Job
 * @typedef {object} Game
 * @property {string[]} streak The hands won in a row, so that none counts twice.
 * @property {string[]} revealed A hand whose answer was seen adds to no streak, in any tab.
 * @property {{hand: string, address: string}[]} stakes Hands that end the streak unless they are won.
 * @property {{points: number, rounds: number}} total Of Countdown.
 * @property {State} [own] The player's choices, while the hand of the day has put them aside.
 * @property {State} [address] Nothing while another view is shown.
 * @property {"step" | "typing" | "replace"} [entry] How the address came about, for the browser's history.
 * @property {Round} [round]
 * @property {Rules} [rules]
 * @property {Table} [table]
 * @property {{job: Job, turn: number, isAsked?: boolean}} [work] A hand that `isAsked` for is at stake from the start.
 * @property {{turn: number, held?: number}} [checking] The table is out of date.
 * @property {number} turns So many things have been asked of the library.
 * @property {Event[]} waiting Events that came while the table was being fetched.
 * @property {{text: string, consent: string, event: Event, back?: string}} [question] Asked before the event may happen.
 * @property {string} [notice] Why there is no hand, or why it has not changed.
 *
 * @typedef {{type: string, now: number, isAgreed?: boolean}} Event With the members that its handler takes.
 * @typedef {Game & {address: State}} Playing
 * @typedef {Playing & {round: Round, rules: Rules, table: Table}} Dealt
 */

/** @type {Game} */
export const newGame = { streak: [], revealed: [], stakes: [], total: { points: 0, rounds: 0 }, turns: 0, waiting: [] };

/** @type {(game: Playing) => State} Those that the form shows, and that the next hand is dealt from. */
export const choicesOf = ({ address, own }) => (address.day && own) || address;

/** @type {(game: Game) => boolean} */
export const isAtStake = ({ stakes, round }) => stakes.some(({ hand }) => round && hand === handOf(round.puzzle));

// What follows changes the copy that `next` has made.

/** @type {(game: Game, job: Job, isAsked?: boolean) => void} */
const begin = (game, job, isAsked) => void (game.work = { job, turn: ++game.turns, isAsked });

/** @param {Dealt} game */
function putAtStake(game) {
  const hand = handOf(game.round.puzzle);
  if (game.streak.length === 0 || game.round.end || isAtStake(game) || game.streak.includes(hand)) return;
  game.stakes.push({ hand, address: addressOf(game.address) });
}

/** @type {(game: Dealt, points: number) => void} They count at once, so no way of leaving a round can lose them. */
function earn({ round, total }, points) {
  if (!isCountdown(round)) return;
  total.rounds += round.points === undefined ? 1 : 0;
  total.points += points - (round.points ?? 0);
  round.points = points;
}

/** @type {(game: Dealt, how: "won" | "given up" | "late", now: number) => void} A round ends once. */
function end(game, how, now) {
  const { round } = game;
  if (round.end) return;
  const hand = handOf(round.puzzle);
  if (how !== "won" && isAtStake(game)) [game.streak, game.stakes] = [[], []];
  if (how === "won" && ![...game.streak, ...game.revealed].includes(hand)) game.streak.push(hand);
  game.stakes = game.stakes.filter((stake) => stake.hand !== hand);
  earn(game, how === "won" ? 10 : (round.closest?.points ?? 0));
  round.end = { how, seconds: (now - round.began) / 1000 };
  game.question = undefined;
}

/** @type {(game: Dealt, worth: Worth | undefined, now: number) => void} Takes what was tapped or typed as an answer. */
function offer(game, worth, now) {
  const { round } = game;
  const [away, points] = [Number(worth?.away), Number(worth?.points)];
  if (worth?.wins) {
    end(game, "won", now);
    [round.win, round.remark] = [{ sum: worth.sum ?? "" }, undefined];
    if (worth.sum) begin(game, "standing");
  } else if (worth?.sum && points > 0 && isCountdown(round) && !round.end) {
    if (!round.closest || away < round.closest.away) round.closest = { sum: worth.sum, away, points };
    earn(game, round.closest.points);
  }
}

/** @type {(game: Dealt, changes: Partial<Round>) => void} Each change to the moves or the phrase comes through here. */
function setMoves(game, changes) {
  const before = `${movesOf(game.round)}`;
  Object.assign(game.round, { refused: undefined }, changes);
  if (`${movesOf(game.round)}` !== before) game.round.win = game.work = undefined; // They are about another table.
  game.checking = { turn: ++game.turns, held: read(game.round.taps).held };
}

/** @type {(game: Game, address: State | undefined, isAsked?: boolean, entry?: Game["entry"]) => void} */
function goTo(game, address, isAsked = false, entry = "step") {
  game.round = game.table = game.work = game.checking = game.question = game.notice = undefined;
  Object.assign(game, { address, entry });
  if (address) begin(game, address.day || address.cards.join("").trim() ? "open" : "deal", isAsked);
}

/** @type {(game: Playing, changes?: Partial<State>) => State} */
const toDeal = (game, changes) => ({ ...choicesOf(game), ...changes, cards: [], target: "24", day: "" });

/**
 * Whether the player may go on to another hand. If that costs something, it has to be agreed to first.
 * @param {Playing} game
 * @param {Event} event
 * @param {string} [loss] What else is lost, if no streak is.
 */
function mayLeave(game, event, loss) {
  const [owed] = game.stakes;
  const isHere = isAtStake(game);
  const streak = `Giving up ${isHere ? "this hand" : "the hand that you left"} ends your streak of ${game.streak.length}.`;
  const text = owed ? streak : loss;
  if (text && !event.isAgreed) {
    game.question = { text, consent: "Give up", event, back: isHere ? undefined : owed?.address };
    return false;
  }
  if (isHere) end(/** @type {Dealt} */ (game), "given up", event.now);
  if (owed) [game.streak, game.stakes] = [[], []];
  return true;
}

/** @type {(game: Dealt, event: Event, act: string, consent: string) => boolean} Ends the round, if that is agreed to. */
function concede(game, event, act, consent) {
  const mustAsk = isAtStake(game) && !event.isAgreed;
  if (mustAsk) game.question = { text: `${act} ends your streak of ${game.streak.length}.`, consent, event };
  else end(game, "given up", event.now);
  return !mustAsk;
}

/** What the player does around the table. */
const choices = {
  /** @type {(game: Playing, event: Event) => void} */
  next: (game, event) => void (mayLeave(game, event) && goTo(game, toDeal(game), true)),

  /** @type {(game: Playing, event: Event & {day: string}) => void} It is the same for everyone, whatever they chose. */
  daily(game, event) {
    if (game.address.day === event.day || !mayLeave(game, event)) return;
    game.own = toDeal(game);
    goTo(game, { ...startOf("play"), day: event.day }, true);
  },

  /**
   * A change to the form deals a new hand. But a hand that is under way or at stake stays if it can, and a change to
   * its own rules is asked about.
   * @type {(game: Playing, event: Event & {changes: Partial<State>, how: Game["entry"]}) => void}
   */
  edit(game, event) {
    const { round, address } = game;
    const { changes, how } = event;
    const stopsClock = changes.clock === "" && round && !round.end && round.clock !== "off";
    const canStay = address.day || [...dealKeys, "grade", "clock"].some((key) => key in changes);
    if (round && canStay && (stopsClock || game.stakes.length > 0 || isUnderWay(round))) {
      Object.assign(game, { [address.day ? "own" : "address"]: { ...choicesOf(game), ...changes }, entry: how });
      for (const stake of game.stakes) if (stake.hand === handOf(round.puzzle)) stake.address = addressOf(game.address);
      // The cards have now been seen, so no clock can be started on them again.
      if (stopsClock) round.clock = "off";
      game.notice = stopsClock ? undefined : "That begins with the next hand.";
      return begin(game, "foresee");
    }
    const loss = round && isUnderWay(round) ? "That deals a new hand, and your moves on this one are lost." : undefined;
    if (!round || mayLeave(game, event, loss)) goTo(game, toDeal(game, changes), false, how);
  },

  /** @type {(game: Playing, event: Event) => void} */
  agree(game, { now }) {
    const { question } = game;
    game.question = undefined;
    if (question) handle(game, { ...question.event, now, isAgreed: true });
  },

  /** @type {(game: Playing) => void} If the hand at stake is not on the table, this leads back to it. */
  decline(game) {
    if (game.question?.back) goTo(game, stateOf(game.question.back));
    game.question = undefined;
  },

  /** @type {(game: Playing) => void} */
  reset(game) {
    game.total = { points: 0, rounds: 0 };
    if (game.round && !game.round.end) game.round.points = undefined; // It is counted again when it ends.
  },
};

/** What the player does with the hand. Each of these takes it up, and so puts the streak at stake. */
const moves = {
  /** @type {(game: Dealt, event: Event & {tap: Tap}) => void} */
  tap(game, { tap }) {
    const { round, table } = game;
    if (typeof tap === "number" && !table.tiles[tap]) return;
    const mends = typeof tap !== "number" && signs[tap].binding > 0 && signs[tap].place !== "before";
    // After a refusal, the tile in hand is tapped to go on with it, and not to let go.
    const isAgain = round.refused && round.taps.length === 1 && tap === round.taps[0];
    const taps = isAgain ? [] : (mends && round.refused) || round.taps;
    const phrase = afterTap(taps, tap, table.tiles.filter(Boolean).length === 1);
    if (!phrase) round.remark = { tone: "wrong", text: "Tap a card first." };
    else setMoves(game, "goesOn" in phrase ? { taps: phrase.goesOn } : { moves: movesOf(round), taps: phrase.begins });
  },
  /** @type {(game: Dealt) => void} */
  undo: (game) => setMoves(game, { moves: movesOf(game.round).slice(0, -1), taps: [] }),
  /** @type {(game: Dealt) => void} */
  restart: (game) => setMoves(game, { moves: [], taps: [] }),
  /** @type {(game: Dealt, event: Event & {text: string}) => void} */
  type(game, { text }) {
    game.round.typed = text;
    game.round.win = game.work = undefined;
  },
  /** @type {(game: Dealt) => void} */
  submit: (game) => begin(game, "judge"),
  /** @type {(game: Dealt) => void} */
  hint: (game) => void (game.round.win || begin(game, "hint")),
  /** @type {(game: Dealt) => void} */
  look: (game) => void (game.round.win || begin(game, "look")),
  /** @type {(game: Dealt, event: Event) => void} */
  start({ round }, { now }) {
    if (round.clock === "ready") [round.clock, round.began] = ["running", now];
  },
  /** @type {(game: Dealt, event: Event) => void} */
  reveal(game, event) {
    const { round } = game;
    const answer = round.help[`${movesOf(round)}`]?.answer;
    if (!answer || !concede(game, event, "Seeing the answer", "Show it")) return;
    [round.shownAnswer, game.revealed] = [answer, [handOf(round.puzzle)]];
  },
  /** @type {(game: Dealt, event: Event) => void} */
  take: (game, event) => void concede(game, event, `Taking ${game.round.closest?.points} points`, "Take them"),
};

/** What the library replies, and what the browser does. None of it waits. */
const news = {
  /** @type {(game: Game, event: Event & {address?: State}) => void} By a link, Back or a reload; or to another view. */
  visit(game, { address }) {
    game.waiting = [];
    goTo(game, address);
  },

  /** @type {(game: Dealt, event: Event & {puzzle: Puzzle, rules: Rules, table: Table, saved?: Round}) => void} */
  opened(game, { puzzle, rules, table, saved, now }) {
    const { address, work } = game;
    const clock = address.game === "countdown" && address.clock ? "ready" : "off";
    Object.assign(game, { rules, round: saved ?? newRound(puzzle, now, clock) });
    if (game.round.clock === "ready") game.round.clock = clock;
    if (game.round.closest && !game.round.end) earn(game, game.round.closest.points); // An earlier release had not.
    if (work?.job === "deal") game.address = { ...address, cards: puzzle.cards, target: puzzle.target };
    game.entry = "replace";
    if (work?.isAsked) putAtStake(game);
    begin(game, "foresee");
    news.checked(game, { type: "checked", table, now });
  },

  /** @type {(game: Dealt, event: Event & {table: Table}) => void} */
  checked(game, { table, now }) {
    const { round } = game;
    Object.assign(game, { table, checking: undefined });
    if (table.refusal) {
      const [taps, refused] = [wholePart(round.taps.slice(0, -1)), round.refused ?? round.taps];
      setMoves(game, { moves: round.moves.slice(0, table.steps.length), taps, refused });
      round.remark ??= { tone: "wrong", text: `That is not allowed: ${table.refusal}.` };
    } else if (table.worth && !round.win && !round.refused) {
      round.remark = remarkOn(table, round);
      offer(game, table.worth, now);
    }
  },

  /** @type {(game: Dealt, event: Event & {judged: Judged}) => void} */
  judged(game, { judged, now }) {
    game.work = game.round.win = undefined;
    if (!judged.worth?.wins) game.round.remark = advice(judged, game);
    offer(game, judged.worth, now);
  },

  /** @type {(game: Dealt, event: Event & {route: Route}) => void} Each press of Hint gives one more. */
  routed(game, { route }) {
    const { round, work } = game;
    game.work = undefined;
    if (work?.job === "look") return void (round.remark = outlook(route, game));
    const { hints, answer } = helpFor(route, game);
    const given = round.help[`${movesOf(round)}`]?.hints.length ?? 0;
    round.help[`${movesOf(round)}`] = given < hints.length ? { hints: hints.slice(0, given + 1) } : { hints, answer };
  },

  /** @type {(game: Dealt, event: Event & {standing: Standing}) => void} */
  ranked(game, { standing }) {
    game.work = undefined;
    if (game.round.win) game.round.win.standing = standingText(standing);
  },

  /** @type {(game: Game, event: Event & {notice?: string}) => void} The work is over, or failed, or was cancelled. */
  stopped(game, { notice }) {
    game.work = undefined;
    if (!game.round) game.notice = notice;
  },

  /** @type {(game: Game) => void} The worker that makes the moves has failed. The round is saved, and can be reopened. */
  broke: (game) => goTo(game, game.address),
};

/** @type {(handlers: object, game: Game, event: Event) => void} */
const run = (handlers, game, event) => Reflect.get(handlers, event.type)?.(game, event);

/** @type {(game: Game, event: Event) => void} Any event but news. One that is only a "tick" brings the time. */
function handle(game, event) {
  const dealt = /** @type {Dealt} */ (game);
  if (game.round && secondsLeft(game.round, event.now) === 0) end(dealt, "late", event.now);
  if (game.address) run(choices, game, event);
  if (!(event.type in moves) || !game.round || (game.round.clock === "ready" && event.type !== "start")) return;
  putAtStake(dealt);
  game.round.remark = undefined;
  run(moves, game, event);
}

/** @type {(before: Game, event: Event) => Game} */
export function next(before, event) {
  const game = structuredClone(before);
  if (game.streak.length === 0) game.stakes = []; // Another tab may have ended it.
  if (event.type in news) run(news, game, structuredClone(event));
  else game.waiting.push(event);
  // Quick taps wait for the move before them, so that none is lost.
  while (game.waiting.length > 0 && !game.checking && game.work?.job !== "open")
    handle(game, game.waiting.splice(0, 1)[0]);
  return game;
}
