// Calls the library in a worker, so that the page never waits for a search.
import { byId } from "./dom.js";

/**
 * The requests and replies are those of the service, with the command line's names, and of tabletop.hpp. Every number
 * comes as text. The moves that have been `played` are written as round_text.hpp says.
 * @typedef {Record<string, string | number | boolean>} Options
 * @typedef {{cards: string[], target: string, options: Options}} Puzzle
 * @typedef {(
 *   "add" | "subtract" | "multiply" | "divide" | "power" | "root" | "factorial" | "double_factorial" | "negate" |
 *   "join" | "point" | "recur"
 * )} Operation
 * @typedef {{minimal: string, full: string}} Printed By its parentheses.
 * @typedef {{
 *   operations: Operation[], steps: "any" | "integer" | "whole" | "positive", anyCards: boolean, inOrder: boolean,
 *   required: string[], minCards: string | null, maxCards: string | null, maxParens: string | null,
 *   bounded: boolean, graded: boolean, addsToGame: boolean, handSize: string, points: string[],
 *   firstTarget: string, lastTarget: string, cards: string[], target: string,
 * }} Rules
 * @typedef {{
 *   value: string, count: string, complete: boolean, stopped?: string, solutions: Printed[], steps: string[],
 * }} Solutions
 * @typedef {{reached: {target: string, simplest: Printed}[], complete: boolean}} Targets
 * @typedef {{
 *   verdict: string, message: string, position: string, length: string, canonical: string | null,
 *   answer_value: string | null,
 * }} Judgement
 * @typedef {{count: string, complete: boolean, simplest?: string, isSimplest?: boolean, isAsShort?: boolean}} Standing
 * @typedef {{cards: string[], target: string, simplest: string, difficulty: string | null, grade: string | null}} Dealt
 * @typedef {{
 *   puzzles: Dealt[], stopped?: string, out_of_patience: boolean, strictest?: string, obstacle: string, cause: string,
 * }} Generated
 * @typedef {{operation: Operation, value: string, face: string, isResult: boolean, step: string}} Move
 * @typedef {{sum?: string, value?: string, isLegal?: boolean, wins?: boolean}} Answer It is empty if the moves are refused.
 * @typedef {{
 *   rules: (request: Partial<Puzzle>) => Rules,
 *   solve: (request: Puzzle & {bothStyles: true}) => Solutions,
 *   targets: (request: Puzzle & {bothStyles: true}) => Targets,
 *   csv: (request: Puzzle) => {file: Blob, rows: string, complete: boolean, count: string, counted: boolean | null},
 *   check: (request: Puzzle & {answer: string}) => Judgement,
 *   standing: (request: Puzzle & {answer: string}) => Standing,
 *   turn: (request: Puzzle & {played: string}) => Move | {refusal: string},
 *   answer: (request: Puzzle & ({played: string, item: number} | {answer: string})) => Answer,
 *   route: (request: Puzzle & {played: string}) => {moves?: Move[]},
 *   generate: (request: {options: Options, exclude?: string[], forSheet?: boolean, patience?: number}) => Generated,
 * }} Library
 */

/** A request that cannot be answered. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string[]} fields Those at fault: an option's name, "target", or a card's index.
   */
  constructor(message, ...fields) {
    super(message);
    this.fields = fields;
  }
}

const source = URL.createObjectURL(new Blob([byId("worker-source").textContent ?? ""], { type: "text/javascript" }));

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  #busy = false;

  /**
   * Cancels the call under way, if there is one. A cancelled call never settles.
   * @template {keyof Library} Name
   * @param {Name} name
   * @param {Parameters<Library[Name]>[0]} request
   * @param {(done: number) => void} [progress] Told a rough share, from 0 to 1.
   * @returns {Promise<ReturnType<Library[Name]>>}
   */
  call(name, request, progress) {
    this.cancel();
    const worker = (this.#worker ??= new Worker(source));
    this.#busy = true;
    return new Promise((resolve, reject) => {
      worker.onerror = () => reject(new Refusal("this browser could not start the solver"));
      worker.onmessage = ({ data }) => {
        if (typeof data === "number") return progress?.(data);
        this.#busy = Boolean(data.crashed); // So that the next call starts a new worker.
        if (data.error) reject(new Refusal(data.error, ...(data.field ? [data.field] : [])));
        else resolve(data);
      };
      worker.postMessage({ name, request });
    });
  }

  /** A page opened from a file cannot share memory with its worker, so the only way to stop one is to end it. */
  cancel() {
    if (!this.#busy || !this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
    this.#busy = false;
  }
}
