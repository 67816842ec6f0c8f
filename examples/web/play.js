import { byId, cardFaces, control, make, messageOf, onSubmit } from "./dom.js";
import { Engine } from "./engine.js";

const engine = new Engine();
/** @type {import("./engine.js").Request | undefined} */
let puzzle;
/** @type {string[]} */
let hintsLeft = [];

/** @param {() => Promise<void>} work */
const reporting = (work) => () =>
  work().catch((fault) => byId("verdict").replaceChildren(`Sorry: ${messageOf(fault)}.`));

export const deal = reporting(async () => {
  puzzle = undefined;
  const game = control("play-game").value;
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const options = { game, notation: "unicode" };
  const grade = control("play-grade").value;
  const { puzzles, rules } = await engine.call("generate", { options: { ...options, grade, count: 1, seed } });
  const { cards, target } = puzzles[0];
  // The first hint, that there is a solution, is no news here.
  hintsLeft = (await engine.call("hint", { cards, target, options: { ...options, level: 4 } })).hints.slice(1);
  puzzle = { cards, target, options };
  byId("dealt").replaceChildren(...cardFaces(cards));
  byId("goal").textContent = `Make ${target}`;
  byId("play-rules").textContent = `Use ${rules}.`;
  control("answer").value = "";
  control("answer").removeAttribute("aria-invalid");
  control("hint").disabled = false;
  for (const id of ["verdict", "hints"]) byId(id).replaceChildren();
});

const check = reporting(async () => {
  if (!puzzle) return;
  const answer = control("answer").value;
  const { verdict, message, position, length } = await engine.call("check", { ...puzzle, answer });
  const correct = verdict === "correct";
  const bytes = new TextEncoder().encode(answer);
  const cuts = [0, Number(position), Number(position) + Number(length), bytes.length];
  const [before, faulty, after] = [0, 1, 2].map((i) => new TextDecoder().decode(bytes.slice(cuts[i], cuts[i + 1])));
  const heading = correct ? "Correct!" : verdict === "unreadable" ? "Cannot read that:" : "Not yet:";
  control("answer").setAttribute("aria-invalid", `${!correct}`);
  byId("verdict").replaceChildren(
    make(
      "p",
      { class: correct ? "right" : "wrong" },
      make("strong", {}, heading),
      ` ${verdict === "unreadable" ? "" : correct ? "That " : "that "}${message}.`,
    ),
    correct ? "" : make("p", { class: "sum" }, before, make("mark", {}, faulty), after),
  );
});

function hint() {
  const next = hintsLeft.shift();
  if (next) byId("hints").append(make("li", {}, next));
  if (hintsLeft.length > 0) return;
  control("answer").focus();
  control("hint").disabled = true;
}

export function initPlay() {
  onSubmit("deal-form", deal);
  byId("deal-form").onchange = deal;
  onSubmit("answer-form", check);
  byId("hint").onclick = hint;
}
