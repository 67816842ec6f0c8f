// Calls the library in a worker, so that the page never waits for a search.
import { byId } from "./dom.js";

/**
 * The requests and replies are those of the service, with the command line's names, and of tabletop.hpp. Every number
 * comes as text. A `Drawing` is as the service's drawing.hpp describes it.
 * @typedef {Record<string, string | number | boolean>} Options
 * @typedef {{cards: string[], target: string, options: Options}} Puzzle
 * @typedef {(
 *   "add" | "subtract" | "multiply" | "divide" | "power" | "root" | "factorial" | "double_factorial" | "negate" |
 *   "join" | "point" | "recur"
 * )} Operation
 * @typedef {string | {
 *   [at: number]: Drawing, root?: [string, Drawing, string], power?: [string, Drawing, string, Drawing, string],
 * }} Drawing
 * @typedef {{minimal: Drawing, full: Drawing}} Printed By its parentheses.
 * @typedef {{
 *   allowed: Operation[], operations: Operation[], words: string, steps: "any" | "integer" | "whole" | "positive",
 *   anyCards: boolean, mayLimitParens: boolean, bounded: boolean, graded: boolean, addsToGame: boolean,
 *   usual: {lowest: string, highest: string, isRange: boolean, size: string, targets: string[]},
 *   handSize: string, firstTarget: string, lastTarget: string, cards: string[], target: string,
 * }} Rules Of the operations that are `allowed`, the step rule may leave no use for some.
 * @typedef {{
 *   value: string, count: string, complete: boolean, stopped?: string, solutions: Printed[], steps: Drawing[],
 * }} Solutions
 * @typedef {{reached: {target: string, simplest: Printed}[], complete: boolean}} Targets
 * @typedef {{count: string, complete: boolean, simplest?: Drawing, isSimplest?: boolean, isAsShort?: boolean}} Standing
 * @typedef {{
 *   cards: string[], target: string, simplest: Printed, steps: Drawing[], difficulty?: string, grade?: string,
 * }} Dealt
 * @typedef {{
 *   puzzles: Dealt[], stopped?: string, out_of_patience: boolean, strictest?: string, obstacle: string, cause: string,
 * }} Generated
 * @typedef {[from: number, operation: Operation, to: number]} Move By slots.
 * @typedef {Puzzle & {moves: Move[]}} Played
 * @typedef {{wins: boolean, sum: Drawing | null, away?: string, points?: string, fault?: string}} Worth
 * @typedef {{
 *   tiles: ({face: string, isResult: boolean} | null)[], steps: Drawing[], refusal?: string, worth?: Worth,
 * }} Table
 * @typedef {{
 *   verdict: string, message: string, marked: string[], isOfTable?: boolean, refusal?: string, worth?: Worth,
 * }} Judged
 * @typedef {{back?: string, moves?: {operation: Operation, step: Drawing}[]}} Route
 * @typedef {{
 *   rules: (request: Partial<Puzzle>) => Rules,
 *   solve: (request: Puzzle & {draws: true}) => Solutions,
 *   targets: (request: Puzzle & {draws: true}) => Targets,
 *   csv: (request: Puzzle) => {file: Blob, rows: string, complete: boolean, count: string, counted: boolean | null},
 *   standing: (request: Puzzle & {answer: string}) => Standing,
 *   table: (request: Played & {held?: number}) => Table,
 *   judge: (request: Played & {answer: string}) => Judged,
 *   route: (request: Played) => Route,
 *   generate: (
 *     request: {options: Options, draws?: true, exclude?: string[], forSheet?: boolean, patience?: number}
 *   ) => Generated,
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
    const worker = this.warmUp();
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

  /** Starts the worker ahead of the first call. */
  warmUp() {
    return (this.#worker ??= new Worker(source));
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
