// What is being judged: text or a file, with options. Judge edits it, and How it works explains it.

import { controls } from "./dom.js";
import { get, set } from "./state.js";

/** @import { Channel, View } from "./server.js" */

const EXAMPLE = `. . . . . . .
. . . . . . .
. . . . X . .
. . . X O . .
. O X X O . .
. X O O X . .`;

/** A file goes to the server as bytes, since it may be gzipped or in any encoding. @type {File | null} */
let file = null;

export const text = () => get("text", EXAMPLE);
export const fileName = () => file?.name ?? "";
export const optionNames = () => controls("#options").map((control) => control.name);

/**
 * @param {string} typed
 * @param {File | null} dropped
 */
export function replace(typed, dropped = null) {
  file = dropped;
  set({ text: typed, record: null, step: null });
}

/**
 * @param {Channel} channel
 * @param {Record<string, string>} more
 * @returns {Promise<View | null>}
 */
export function view(channel, more = {}) {
  const options = Object.fromEntries([...optionNames(), "record", "step"].map((name) => [name, get(name)]));
  return channel.ask("view", { ...options, name: fileName(), ...more }, file ?? text());
}
