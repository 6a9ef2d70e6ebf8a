// The server's messages name the command line's options. Here they name the page's controls, and bring buttons.

import { button, controls, find, note } from "./dom.js";
import { forgetFailures } from "./server.js";
import { change, get, Refusal, resume } from "./state.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/** An option, with the verb before it. One that follows a quote is the user's own text. */
const OPTION = /(\b(?:add|use) )?(?<![\w'-])--(no-)?([a-z]+)\b/;

/** @param {string} name */
const controlOf = (name) => controls("#options").find((control) => control.name === name);

/** @param {Control} control */
export const labelOf = (control) => control.closest("label")?.firstChild?.textContent?.trim() ?? control.name;

/**
 * @param {Control} control
 * @param {string} value
 */
export function spoken(control, value) {
  const choices = control instanceof HTMLSelectElement ? [...control.options] : [];
  return `“${choices.find((choice) => choice.value === value)?.text ?? value}”`;
}

/**
 * Returns the value that a message suggests for an option, if it suggests one.
 * @param {Control} control
 * @param {string} message
 * @param {string} before The text before the option.
 * @param {string} rest The text after it.
 */
function suggested(control, message, before, rest) {
  const word = /^ (\S+?)[.,;:]?(?:\s|$)/.exec(rest)?.[1] ?? "";
  if (control instanceof HTMLSelectElement)
    return [...control.options].some((choice) => choice.value === word) ? word : "";
  if (["size", "k"].includes(control.name)) return /^\d+(x\d+)?$/.test(word) ? word : "";
  if (!/(With|; with|better with|;) $/.test(before)) return "";
  // A column's name may have spaces, but the message also quotes it.
  const quoted = [...message.matchAll(/(?<!\w)'(.+?)'(?!\w)/g)].map((match) => match[1]);
  return quoted.filter((text) => rest.startsWith(` ${text} `)).sort((a, b) => b.length - a.length)[0] ?? word;
}

/**
 * @param {string} message
 * @returns {{text: string, fixes: {control: Control, value: string}[]}} A fix with no value is left to the user.
 */
export function reworded(message) {
  const fixes = [];
  let [text, rest] = ["", message.replace(/^--moves: /, "")];
  for (let match = OPTION.exec(rest); match; match = OPTION.exec(rest)) {
    const [whole, verb = "", negated, name] = match;
    const control = controlOf(name);
    const between = rest.slice(0, match.index);
    text += between === " " && fixes.length ? ", " : between;
    rest = rest.slice(match.index + whole.length);
    if (!control) {
      text += whole;
      continue;
    }
    const value = name === "gravity" ? String(!negated) : suggested(control, message, text, rest);
    if (value && name !== "gravity") rest = rest.slice(value.length + 1);
    text += verb ? `set ${labelOf(control)}${value && " to"}` : labelOf(control);
    text += value && ` ${spoken(control, value)}`;
    fixes.push({ control, value });
  }
  return { text: text + rest, fixes };
}

/** @param {string} option */
export function reveal(option) {
  find("#options", HTMLDetailsElement).open = true;
  controlOf(option)?.focus();
}

/** @param {string} message */
export const fixButtons = (message) =>
  reworded(message).fixes.map(({ control, value }) =>
    value && value !== get(control.name)
      ? button(`Set ${labelOf(control)} to ${spoken(control, value)}`, () => change({ [control.name]: value }))
      : button(`Set ${labelOf(control)}…`, () => reveal(control.name)),
  );

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string} text */
export const sentence = (text) => (/[.?!…]$/.test(text) ? text : `${text}.`);

/**
 * Only a first word of ours gets a capital. The user's own is in quotes, or one of a pair, as in "x and X".
 * @param {string} text
 */
export const capitalised = (text) => text.replace(/^[a-z](?!\S* and )/, (letter) => letter.toUpperCase());

/**
 * Returns a button that asks again, if that could help.
 * @param {unknown} error
 */
export const retryButtons = (error) =>
  error instanceof Error && !(error instanceof Refusal)
    ? [
        button("Try again", () => {
          forgetFailures();
          resume();
        }),
      ]
    : [];

/** @param {unknown} error None makes no note. */
export const failureNotes = (error) =>
  error ? [note(sentence(reworded(messageOf(error)).text), "bad", ...retryButtons(error))] : [];
