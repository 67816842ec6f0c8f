// Calls the library in a worker, so that the page never waits for a search.
import { byId } from "./dom.js";

/**
 * The requests and replies are those of the service, with the command line's names. Every number comes as text.
 * @typedef {Record<string, string | number | boolean>} Options
 * @typedef {{cards: string[], target: string, options: Options}} Request
 * @typedef {{value: string, count: string, complete: boolean, solutions: string[], steps: string[]}} Solutions
 * @typedef {{cards: string[], target: string, simplest: string, difficulty: string, grade: string}} Dealt
 * @typedef {{
 *   solve: (request: Request) => Solutions & {noSolution: string},
 *   targets: (request: Request) => {reached: {target: string}[], complete: boolean},
 *   csv: (request: Request) => {parts: string[]},
 *   check: (request: Request & {answer: string}) => {verdict: string, message: string, position: string, length: string},
 *   hint: (request: Request) => {hints: string[]},
 *   generate: (request: {options: Options}) => {puzzles: Dealt[], rules: string},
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
