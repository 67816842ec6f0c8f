// The state machine of Play, with no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { addressOf, stateOf } from "../../examples/web/address.js";
import { rangesIn } from "../../examples/web/choices.js";
import { choicesOf, isAtStake } from "../../examples/web/game.js";
import { plain } from "../../examples/web/math.js";
import { handOf, isCountdown, movesOf } from "../../examples/web/round.js";
import { signs } from "../../examples/web/signs.js";
import { ask, Player } from "./player.js";

const countdown = "game=countdown&cards=100,9,3,2&target=904";
const playing = (link) => new Player().visit(link);
const withStreak = () => playing("cards=4,6").answer("4*6");

/** Marsaglia's xorshift: a whole number below `limit`. */
function seeded(seed) {
  let x = 0x9e3779b9 ^ (seed * 7919);
  return (limit) => ((x ^= x << 13), (x ^= x >>> 17), (x ^= x << 5), (x >>> 0) % limit);
}

function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const touches = ["tap", "undo", "restart", "type", "submit", "hint", "look", "start", "reveal", "take"];
const formOf = (game) => ({ ...choicesOf(game), cards: [], target: "", day: "" });

/** What must hold of each step. `seen` counts the cases that have come up. */
function checkStep(before, event, after, seen) {
  frozen(after); // So the next step cannot change it.
  const queue = event.type === "visit" ? [] : [...before.waiting, event];
  const handled = queue.filter((each) => !after.waiting.some((other) => other.id && other.id === each.id));
  const had = (...types) => [event, ...handled].some(({ type }) => types.includes(type));
  const agreed = had("agree");
  const [was, is] = [before.round, after.round];
  const isSame = was && is && handOf(was.puzzle) === handOf(is.puzzle);
  const when = (name, holds, check) => holds && ((seen[name] = (seen[name] ?? 0) + 1), assert.ok(check(), name));
  const mayBeLate = was?.clock === "running" || had("start", "opened");

  when("points are only lost by a reset", after.total.points < before.total.points, () => had("reset"));
  const { points = 0, wins } = event.table?.worth ?? {};
  when(
    "a near miss counts at once",
    isSame && isCountdown(was) && !was.end && !was.refused && points > 0 && !wins && !had("reset"),
    () => is.points >= points,
  );
  when(
    "the total follows the round",
    isSame && is.points !== was.points && !had("reset"),
    () => after.total.points - before.total.points === is.points - (was.points ?? 0),
  );

  const [last] = handled.filter(({ type }) => ["edit", "agree", "decline"].includes(type)).slice(-1);
  when(
    "an edit is in the form, or is asked about",
    last?.type === "edit" && after.address,
    () => after.question || Object.entries(last.changes).every(([key, value]) => formOf(after)[key] === value),
  );
  when(
    "nothing else changes the form",
    before.address && after.address && !had("edit", "agree", "decline", "visit"),
    () => !assert.deepEqual(formOf(after), formOf(before)),
  );
  when("the deal is the form's", after.work?.job === "deal", () => choicesOf(after) === after.address);

  const endsFirst = was?.clock === "running" || (event.table ?? event.judged)?.worth?.wins;
  const hadMoves = was && !was.end && movesOf(was).length > 0;
  when(
    "moves go only by choice",
    hadMoves && !isSame,
    () =>
      had("next", "daily", "visit", "agree", "decline", "undo", "restart", "take", "reveal") ||
      event.table?.refusal ||
      endsFirst,
  );
  when(
    "a refusal takes back one tap",
    isSame && event.table?.refusal,
    () => is.moves.length >= was.moves.length || had("undo", "restart"),
  );
  when(
    "a streak is staked only by choice",
    after.stakes.length > before.stakes.length,
    () => had(...touches) || (before.work?.isAsked && had("opened")),
  );
  when(
    "only the player asks for a hand",
    after.work?.isAsked && !before.work?.isAsked,
    () => had("next", "daily") || agreed,
  );
  when(
    "a streak ends only by choice or by the clock",
    after.streak.length < before.streak.length,
    () => agreed || mayBeLate,
  );
  when("cards that were seen get no clock", isSame && was.clock === "off", () => is.clock === "off");
  when(
    "hidden cards cannot be played",
    is?.clock === "ready",
    () => is.taps.length === 0 && !is.typed && Object.keys(is.help).length === 0,
  );
  when("a round ends once", isSame && was.end, () => !assert.deepEqual(is.end, was.end));
  when("the table shows the moves", is && !after.checking, () => after.table.steps.length === movesOf(is).length);
  when("time runs out", isSame && !was.end && is.end?.how === "late", () => event.now - is.began >= 30_000);
}

test("random events keep the invariants", () => {
  const seen = {};
  for (let seed = 1; seed <= 40; ++seed) {
    const below = seeded(seed);
    const pick = (...all) => all[below(all.length)];
    const player = new Player();
    player.watch = (before, event, after) => checkStep(before, event, after, seen);
    player.deal = ({ game }) => {
      const cards = [1 + below(9), 1 + below(9), 1 + below(4)];
      return { cards: cards.map(String), target: `${cards[0] + cards[1] + (game === "countdown" ? 0 : cards[2])}` };
    };
    const links = ["", "game=countdown&clock", "cards=4,6", "day=2027-01-31", countdown, `${countdown}&clock`];
    const edits = {
      grade: ["easy", "hard"],
      game: ["classic", "countdown"],
      clock: ["", "1"],
      large: ["", "2"],
      join: ["", "1"],
      ops: ["+-*/", "+-*/!r"],
      targets: ["", "17"],
    };
    const sum = () => player.game.round?.puzzle.cards.join("+") ?? "";
    const events = [
      ...Array(6).fill(() => ["tap", { tap: below(4) }]),
      ...Array(4).fill(() => ["tap", { tap: pick(...(player.game.rules?.operations ?? Object.keys(signs))) }]),
      ...Array(2).fill(() =>
        ((key) => ["edit", { changes: { [key]: pick(...edits[key]) }, how: "step" }])(pick(...Object.keys(edits))),
      ),
      () => ["type", { text: pick(sum(), sum(), "100*9", "") }],
      () => [pick("submit", "start")],
      () => [pick("submit", "undo", "restart", "hint", "look", "reveal", "take", "reset", "tick")],
      () => [pick("next", "next", "daily"), { day: "2027-01-31" }],
      () => (below(3) ? ["tick"] : ["visit", { address: stateOf(`#view=play&${pick(...links)}`) }]),
    ];
    player.visit(pick(...links));
    for (let id = 1; id <= 400; ++id) {
      player.now += pick(100, 100, 1000, 5000);
      const [type, more] = player.game.question ? [pick("agree", "decline")] : pick(...events)();
      player.send(type, { ...more, id });
      while (below(5) > 0 && player.reply()); // Now and then, the next event comes before the reply.
    }
  }
  assert.equal(Object.keys(seen).length, 16, JSON.stringify(seen));
});

test("taps mean what they read as", () => {
  for (const [link, taps, sum] of [
    ["cards=8,3&ops=*!&target=48", "#0 × #1 !", "3! × 8 = 48"],
    ["cards=8,3&ops=-!&target=120", "#0 − #1 #1 !", "(8 − 3)! = 120"],
    ["cards=1,2,1,2&join", "#0 join #1 + #2 join #3", "12 + 12 = 24"],
    ["cards=6,2,2&ops=*^", "#0 × #1 ^ #2", "2 ^ 2 × 6 = 24"],
    ["cards=2,3,2&ops=^&target=512", "#0 ^ #1 ^ #2", "2 ^ 3 ^ 2 = 512"],
    ["cards=1,2,8", "#0 + #1 × #2", "(1 + 2) × 8 = 24"],
    ["cards=2,2&ops=^&unary-minus&target=-4", "± #0 ^ #1", "−2 ^ 2 = −4"],
    // What is refused on the way is mended by the next sign.
    ["cards=24,0&ops=/!", "#0 ÷ #1 !", "24 ÷ 0! = 24"],
    ["cards=144,7,2&join&game=countdown&target=2", "#0 ÷ #1 join #2", "144 ÷ 72 = 2"],
    ["cards=1,6&ops=r&join&target=4", "√ #0 join #1", "√16 = 4"],
    // A sign is replaced by the next, or taken back by a second tap.
    ["cards=8,3&ops=+*r", "#0 + √ √ × #1", "3 × 8 = 24"],
  ]) {
    const player = playing(link).tap(taps);
    assert.equal(player.said.replace(/[()]/g, ""), sum.replace(/[()]/g, ""), link);
    assert.equal(player.game.round.end.how, "won", link);
  }
  assert.equal(playing("cards=1,2,1,2&join").tap("#0 join #1 + #2 join").tiles, "12 1 2");
  assert.equal(playing("cards=8,2,5&ops=*!").tap("#0 × #1 !").tiles, "16 5"); // 2! is refused, and 8 × 2 stays.
});

test("a typed answer is blamed for what is wrong with it, by the cards or by the table", () => {
  const player = playing("cards=4,7,8,8").tap("#0 + #1");
  for (const [typed, fault] of [
    ["(4+7-8)*9", "9"],
    ["(11-8)*9", "9"],
    ["(11-8)*8+4", "4"],
  ])
    assert.equal(player.answer(typed).game.round.remark.marked[1], fault, typed);
  assert.equal(player.answer("(4+7-8)*8").said, "(4 + 7 − 8) × 8 = 24");
  assert.equal(player.tiles, "11 8 8");
});

test("points stay, however a round is left, and can be reset", () => {
  for (const leave of [
    (player) => player.act("next"),
    (player) => player.edit({ large: "2" }).act("next"),
    (player) => player.visit(""),
  ]) {
    const player = playing(countdown).tap("#0 × #1 + #2");
    assert.deepEqual(leave(player).game.total, { points: 7, rounds: 1 });
    assert.deepEqual(player.visit(countdown).answer("100*9+3+2").game.total, { points: 7, rounds: 1 });
    assert.deepEqual(player.act("reset").game.total, { points: 0, rounds: 0 });
  }
  const claimed = playing(countdown).answer("100*9+3=904").game;
  assert.deepEqual([claimed.total.points, claimed.round.win], [7, undefined]);
  assert.equal(playing("game=countdown&cards=100,9,4&target=904").answer("100*9+4=905").game.round.win, undefined);
});

test("a reset leaves the round in play its points", () => {
  const { game } = playing(countdown).tap("#0 × #1 + #2").act("reset").act("take");
  assert.deepEqual([game.round.points, game.total], [7, { points: 7, rounds: 1 }]);
});

test("the way back to a hand at stake keeps the choices that were made on it", () => {
  const player = withStreak().act("next").edit({ grade: "hard" });
  assert.equal(player.visit("cards=4,6").act("next").act("decline").game.address.grade, "hard");
});

test("the form shows the target that is dealt, also when it is emptied", () => {
  const player = playing("cards=8,9,1&target=17").tap("#0 + #1");
  assert.equal(choicesOf(player.game).targets, "17");
  player.edit({ targets: "" });
  assert.equal(stateOf(addressOf(player.game.address)).targets, "");
  player.deal = ({ targets }) => ({ cards: ["4", "6"], target: targets || "24" });
  assert.equal(player.act("next").game.round.puzzle.target, "24");
});

test("a hand that nobody asked for is not at stake until it is touched", () => {
  for (const link of ["", "cards=3,8"]) {
    const player = withStreak().visit(link);
    assert.ok(!isAtStake(player.game));
    assert.ok(isAtStake(player.tap("#0").game));
  }
  assert.ok(isAtStake(withStreak().act("next").game));
  assert.equal(withStreak().visit("").act("daily", { day: "2027-01-31" }).game.streak.length, 1);
});

test("a new grade waits for a half-played hand, and for the hand of the day", () => {
  for (const link of ["cards=4,6,1", "day=2027-01-31"]) {
    const player = playing(link).tap("#0 × #1").edit({ grade: "hard" });
    assert.deepEqual([player.tiles, player.game.question], ["24 1", undefined]);
    assert.equal(player.act("next").game.address.grade, "hard");
  }
});

test("the clock can be stopped, but never started on cards that have been seen", () => {
  const running = playing(`${countdown}&clock`).act("start").tap("#0 × #1").edit({ clock: "" });
  running.now = 60_000;
  assert.deepEqual([running.act("tick").game.round.end, running.tiles], [undefined, "900 3 2"]);

  const hidden = playing(`${countdown}&clock`).act("hint").tap("#0");
  assert.deepEqual([hidden.game.round.help, hidden.game.round.taps], [{}, []]);
  assert.equal(hidden.edit({ clock: "" }).game.round.clock, "off");
  assert.equal(hidden.edit({ clock: "1" }).tiles, "1 2 3 4"); // Another hand.
  assert.equal(hidden.visit(`${countdown}&clock`).game.round.clock, "off");
});

test("a tap after the thirty seconds is late, though no tick has come", () => {
  const player = playing("game=countdown&cards=100,5&target=105&clock").act("start").tap("#0 +");
  player.now = 30_001;
  assert.deepEqual([player.tap("#1").game.round.end.how, player.game.streak], ["late", []]);
});

test("hints keep to small numbers where they can", () => {
  const largest = (cards) => {
    const { moves } = ask("route", { cards, target: "24", options: { ops: "+-*/^r!", join: true }, moves: [] });
    return Math.max(...moves.flatMap(({ step }) => plain(step).match(/\d+/g)));
  };
  assert.ok(largest(["4", "11", "12", "12"]) < 200);
  assert.equal(ask("route", { cards: ["15", "14"], target: "15", options: { ops: "/!" }, moves: [] }).moves.length, 3);
});

test("a drawing has the text of its expression, with each operand in its place", () => {
  const options = {
    ops: "+-*/^r!d",
    join: true,
    repeating: true,
    "unary-minus": true,
    notation: "unicode",
    explain: true,
    limit: 400,
  };
  const roots = (drawing) =>
    typeof drawing === "string"
      ? []
      : [...(drawing.root ? [drawing.root] : []), ...Object.values(drawing).flatMap(roots)];
  let drawnRoots = 0;
  for (const [hand, target] of [
    ["4 4 4", "3"],
    ["-1 1/4 9", "2"],
    ["1 6 2", "4"],
  ]) {
    const request = { cards: hand.split(" "), target, options };
    const drawn = ask("solve", { ...request, draws: true });
    assert.deepEqual(drawn.steps.map(plain), ask("solve", request).steps);
    for (const parens of ["minimal", "full"]) {
      const drawings = drawn.solutions.map((each) => each[parens]);
      const { solutions } = ask("solve", { ...request, options: { ...options, parens } });
      assert.deepEqual(drawings.map(plain), solutions);
      assert.equal(roots(drawings).length, solutions.join("").split("√").length - 1);
      for (const [open, , close] of roots(drawings)) assert.match(open + close, /^√(\(\))?$/);
      drawnRoots += roots(drawings).length;
    }
  }
  assert.ok(drawnRoots > 100);
});

test("targets are read as people write them", () => {
  for (const text of ["10,12..15", " 10 ,  12 - 15 ", "10 or 12 to 15", "10; 12–15, 10", "10 and 12..15,"])
    assert.deepEqual(rangesIn(text), ["10..10", "12..15"], text);
  assert.deepEqual(["..30", "5..", "-5..-1, -7", "..", ""].map(rangesIn), [
    ["1..30"],
    ["5..5"],
    ["-5..-1", "-7..-7"],
    [],
    [],
  ]);
});
