// Every question about the rules goes to the server.

/**
 * @typedef {object} View One record at one step, as /ui/view describes it.
 * @property {string} status
 * @property {string} [message] Why it could not be read.
 * @property {string} headline
 * @property {{game: string, size: string, k: number, gravity: boolean}} rules
 * @property {string[] | null} rows X, O and dots, top row first; null if too large to draw.
 * @property {[string, string]} names
 * @property {string | null} winner
 * @property {string | null} next
 * @property {boolean | null} legal
 * @property {string | null} last
 * @property {boolean} solvable
 * @property {(string | null)[] | null} drops Under gravity, where each column's next piece lands.
 * @property {{player: string, direction: string, cells: string[]}[]} lines
 * @property {{message: string, cells: string[]}[]} problems
 * @property {{cell: string, kind: string}[]} [forbidden]
 * @property {{option: string, message: string}[]} assumed
 * @property {string} [label]
 * @property {string} [recorded]
 * @property {string} [agreement]
 * @property {number} index
 * @property {number} records
 * @property {number} step
 * @property {number} steps
 * @property {{degrees: number, direction: string, rows: string[][], lit: string[]}[]} [turns]
 * @property {string[]} [fields]
 * @property {{direction: string, cells: string[], mask: string, filled: boolean[]}[]} [masks]
 */

const BUSY = 429;
const RETRY_MILLIS = 500;

/** Asks one question at a time: a new one abandons the last, which also stops its search. */
export class Channel {
  #current = new AbortController();

  abandon() {
    this.#current.abort();
    this.#current = new AbortController();
  }

  /**
   * Resolves to the answer, or to null if the question was abandoned. Rejects with a message for people.
   * @template T
   * @param {string} route
   * @param {Record<string, string>} options Empty ones are left out.
   * @param {BodyInit} body
   * @returns {Promise<T | null>}
   */
  async ask(route, options, body) {
    this.abandon();
    const { signal } = this.#current;
    const query = new URLSearchParams(Object.entries(options).filter(([, value]) => value !== ""));
    try {
      for (;;) {
        const response = await fetch(`/ui/${route}?${query}`, { method: "POST", body, signal });
        const answer = await response.json();
        if (response.ok) return signal.aborted ? null : answer;
        if (response.status !== BUSY) throw new Error(answer.message);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MILLIS));
      }
    } catch (error) {
      if (signal.aborted) return null;
      throw error instanceof TypeError
        ? new Error("The server does not answer. Is inarow serve still running?")
        : error;
    }
  }
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
