// Calls the library in a worker, so that the page never waits for a search.
import { byId } from "./dom.js";

/**
 * @typedef {{cards: string[], target: string, game: string, distinct?: string, full?: boolean}} Puzzle
 * @typedef {{value: string, count: number, complete: boolean, solutions: string[], steps: string[]}} Solutions
 * @typedef {{cards: string[], target: string, solution: string, difficulty: number, grade: string}} Dealt
 * @typedef {{
 *   solve: (request: Puzzle & {limit: number}) => Solutions & {noSolution: string},
 *   closest: (request: Puzzle) => Solutions,
 *   targets: (request: Puzzle) => {reached: number[], complete: boolean},
 *   csv: (request: Puzzle) => {parts: string[]},
 *   check: (request: Puzzle & {answer: string}) => {verdict: string, message: string, pieces: string[]},
 *   hints: (request: Puzzle) => {hints: string[]},
 *   generate: (request: {game: string, grade: string, count: number, seed: number, wholeSteps?: boolean})
 *     => {puzzles: Dealt[], rules: string},
 * }} Library
 */

/** A request that the library refused. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} [field] The index of the card at fault, or -1 for the target.
   */
  constructor(message, field) {
    super(message);
    this.field = field;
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
   * @returns {Promise<ReturnType<Library[Name]>>}
   */
  call(name, request) {
    this.cancel();
    const worker = (this.#worker ??= new Worker(source));
    this.#busy = true;
    return new Promise((resolve, reject) => {
      worker.onerror = () => reject(new Refusal("this browser could not start the solver"));
      worker.onmessage = ({ data }) => {
        this.#busy = Boolean(data.crashed); // So that the next call starts a new worker.
        if (data.error) reject(new Refusal(data.error, data.field));
        else resolve(data);
      };
      worker.postMessage({ name, request });
    });
  }

  /** A page opened from a file cannot share memory with its worker, so the only way to stop one is to end it. */
  cancel() {
    if (!this.#busy || !this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = undefined;
    this.#busy = false;
  }
}
