// Plays the page's state machine with no browser. It does what play.js does, with the same library, and with a clock
// and a storage of its own.
import { readFileSync } from "node:fs";
import { stateOf } from "../../examples/web/address.js";
import { basicOptions, optionsOf } from "../../examples/web/choices.js";
import { newGame, next } from "../../examples/web/game.js";
import { plain } from "../../examples/web/math.js";
import { handOf, movesOf } from "../../examples/web/round.js";
import { signs } from "../../examples/web/signs.js";

const built = (name) => readFileSync(new URL(`../../build/web/${name}`, import.meta.url));
const compiled = new WebAssembly.Module(built("library.wasm"));
const library = await new Function(`${built("library.js")}; return loadLibrary;`)()({
  instantiateWasm: (imports, take) => WebAssembly.instantiate(compiled, imports).then(take),
});

export function ask(name, request) {
  const reply = library.ask(name, request, () => {});
  if (reply.error) throw new Error(reply.error);
  return reply;
}

export class Player {
  game = newGame;
  now = 0;
  rounds = new Map();
  /** The hand for some choices. */
  deal = () => ({ cards: ["1", "2", "3", "4"], target: "24" });
  /** Is shown each step of the machine. */
  watch = () => {};

  /** One step of the machine. */
  send(type, more) {
    const [before, event] = [this.game, { type, now: this.now, ...more }];
    const { round } = (this.game = next(before, event));
    if (round) this.rounds.set(handOf(round.puzzle), JSON.stringify(round));
    this.watch(before, event, this.game);
  }

  /** Brings back one reply of the library. False if none is awaited. */
  reply() {
    const { address, round, work, checking } = this.game;
    const played = round && { ...round.puzzle, moves: movesOf(round) };
    const job = checking ? "check" : work?.job;
    if (job === "check") this.send("checked", { table: ask("table", { ...played, held: checking.held }) });
    if (job === "judge") this.send("judged", { judged: ask("judge", { ...played, answer: round.typed }) });
    if (job === "hint" || job === "look") this.send("routed", { route: ask("route", played) });
    if (job === "standing")
      this.send("ranked", { standing: ask("standing", { ...played, answer: plain(round.win.sum) }) });
    if (job === "foresee") this.send("stopped");
    if (job === "deal" || job === "open") {
      const daily = address.day && { cards: ["4", "6", "1"], target: "24" };
      const { cards, target } = job === "deal" ? this.deal(address) : daily || address;
      const options = optionsOf(address, ask("rules", { options: basicOptions(address) })).game;
      const rules = ask("rules", { cards, target, options });
      const puzzle = { cards: rules.cards, target: rules.target, options };
      const saved = (job === "open" && JSON.parse(this.rounds.get(handOf(puzzle)) ?? "null")) || undefined;
      const table = ask("table", { ...puzzle, moves: saved ? movesOf(saved) : [] });
      this.send("opened", { puzzle, rules, table, saved });
    }
    return Boolean(job);
  }

  /** An event, and all that follows from it. */
  act(type, more) {
    this.send(type, more);
    while (this.reply());
    return this;
  }

  visit = (link) => this.act("visit", { address: stateOf(`#view=play&${link}`) });
  edit = (changes) => this.act("edit", { changes, how: "step" });
  answer = (text) => this.act("type", { text }).act("submit");

  /** Signs by what their buttons say, and tiles by their slot, as `#0`. */
  tap(labels) {
    const signOf = (label) => Object.keys(signs).find((name) => signs[name].key === label);
    for (const label of labels.split(" ")) this.act("tap", { tap: signOf(label) ?? Number(label.slice(1)) });
    return this;
  }

  get tiles() {
    return this.game.table.tiles.flatMap((tile) => tile?.face ?? []).join(" ");
  }
  get said() {
    return plain(this.game.round.remark?.text ?? this.game.round.win?.sum ?? "");
  }
}
