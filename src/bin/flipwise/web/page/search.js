// A request that may take long: it can be watched, stopped for its best answer, or abandoned.

import { call } from "./api.js";
/** @import { Progress } from "./api.js" */

const POLL_MILLISECONDS = 250;

export class Search {
  /** @type {Progress | null} */
  progress = null;
  /** A quicker search is not shown, since it would only flicker. */
  isLong = false;
  #id = crypto.randomUUID();
  #controller = new AbortController();

  /**
   * @param {"solve" | "scramble"} route
   * @param {() => void} onProgress
   */
  constructor(route, onProgress) {
    this.route = route;
    this.onProgress = onProgress;
  }

  /**
   * @template T
   * @param {object} request
   * @returns {Promise<T | null>} null if it was abandoned
   */
  async run(request) {
    const { signal } = this.#controller;
    const poller = setInterval(() => this.#poll(), POLL_MILLISECONDS);
    try {
      return await call("POST", this.route, { ...request, id: this.#id }, signal);
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    } finally {
      clearInterval(poller);
    }
  }

  async #poll() {
    // The search may end between two polls, and then its own request tells how.
    this.progress = await call("GET", `searches/${this.#id}`).catch(() => this.progress);
    this.isLong = true;
    this.onProgress();
  }

  /** A solve then answers with its best so far. A scramble has nothing to keep. */
  stop() {
    if (this.route === "scramble") this.abandon();
    else call("DELETE", `searches/${this.#id}`).catch(() => this.abandon());
  }

  /** The server cancels a search whose client has left. */
  abandon() {
    this.#controller.abort();
  }
}
