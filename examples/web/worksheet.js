import { byId, cardFaces, control, make, messageOf, onSubmit } from "./dom.js";
import { Engine } from "./engine.js";

const engine = new Engine();

/** @returns {boolean} */
function fieldsAreValid() {
  let valid = true;
  for (const id of ["sheet-count", "sheet-seed"]) {
    const field = control(id);
    valid &&= field.validity.valid;
    field.setAttribute("aria-invalid", `${!field.validity.valid}`);
    byId(`${id}-error`).textContent = field.validity.valid
      ? ""
      : `Use a whole number from ${field.min} to ${field.max}.`;
  }
  return valid;
}

export async function makeSheet() {
  engine.cancel();
  byId("sheet").hidden = control("print").disabled = true;
  byId("sheet-status").textContent = "";
  if (!fieldsAreValid()) return;
  const count = control("sheet-count").valueAsNumber;
  const seed = control("sheet-seed").valueAsNumber;
  const grade = control("sheet-grade").value;
  const options = {
    game: control("sheet-game").value,
    ...(grade ? { grade } : {}),
    count,
    seed,
    "whole-steps": control("sheet-whole").checked,
    notation: "unicode",
  };
  byId("sheet-status").textContent = "Making the sheet…";
  try {
    const { puzzles, rules } = await engine.call("generate", { options });
    puzzles.sort((a, b) => Number(a.difficulty) - Number(b.difficulty));
    byId("sheet-rules").textContent = `Use ${rules}.`;
    for (const label of document.querySelectorAll(".sheet-number")) label.textContent = `Sheet ${seed}`;
    const question = (/** @type {import("./engine.js").Dealt} */ { cards, target, grade }) =>
      make(
        "li",
        {},
        make("div", {}, ...cardFaces(cards), make("small", {}, grade)),
        make("div", { class: "blank" }, `= ${target}`),
      );
    byId("questions").replaceChildren(...puzzles.map(question));
    byId("key").replaceChildren(...puzzles.map(({ simplest, target }) => make("li", {}, `${simplest} = ${target}`)));
    byId("sheet-status").textContent = puzzles.length < count ? `There are only ${puzzles.length} such puzzles.` : "";
    byId("sheet").hidden = control("print").disabled = false;
  } catch (fault) {
    byId("sheet-status").textContent = `Sorry: ${messageOf(fault)}.`;
  }
}

export function initWorksheet() {
  onSubmit("sheet-form", makeSheet);
  byId("sheet-form").oninput = makeSheet;
  byId("print").onclick = () => print();
}
