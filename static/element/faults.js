// Internal: the one boundary around the module's code. It is here because WebAssembly cannot catch its own traps.

/** @import { Bridge } from './runtime.js' */

/** Stops the game at the first exception or trap in a frame, a listener or a call. */
export class FaultBoundary {
  #report;

  /** @type {Bridge | null} */
  #game = null;

  /** @param {(message: string) => void} report Called once for each time that the game stops. */
  constructor(report) {
    this.#report = report;
  }

  /**
   * Returns the same game, whose calls stop it before they throw.
   *
   * @param {Bridge} game
   * @returns {Bridge}
   */
  enclose(game) {
    this.#game = game;
    return new Proxy(game, {
      get:
        (target, name) =>
        (/** @type {unknown[]} */ ...values) => {
          try {
            return Reflect.get(target, name).apply(target, values);
          } catch (error) {
            throw this.#stop(error);
          }
        },
    });
  }

  /**
   * For the module's callbacks, which the browser calls.
   *
   * @template T
   * @param {(value: T) => void} callback
   * @returns {(value: T) => void}
   */
  guard(callback) {
    return (value) => {
      try {
        callback(value);
      } catch (error) {
        this.#stop(error);
      }
    };
  }

  /** @param {unknown} cause */
  #stop(cause) {
    const error = new Error(`The game has stopped after a fault: ${cause}`, { cause });
    if (this.#game?.stopAfterFault()) {
      console.error(cause);
      this.#report(error.message);
    }
    return error;
  }
}
