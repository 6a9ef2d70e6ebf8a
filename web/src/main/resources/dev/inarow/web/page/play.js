// The Play view. The game is its list of moves, and the server says what that list means.

import { button, enable, find, note, show } from "./dom.js";
import { failureNotes, labelOf, spoken } from "./messages.js";
import { looksOf } from "./pieces.js";
import { Route, viewOf, withOptions } from "./server.js";
import { change, get, QUIETLY, Refusal } from "./state.js";

/** @import { Reply, Subject, View } from "./server.js" */
/** @import { Reader } from "./state.js" */

const DEFAULTS = new Map(Object.entries({ "play-game": "connect4", opponent: "medium", seat: "first" }));

/** @type {Route<{cell: string}>} */
const computer = new Route("computer", true);

/** @type {Reply<{cell: string}>} */
let choice = {};

/** The address may hold anything, but these must be one of the choices. */
const CHOICES = ["opponent", "seat"].map((name) => find(`#setup [name=${name}]`, HTMLSelectElement));

/** @param {Reader} read */
const unknown = (read) =>
  CHOICES.filter(({ name, options }) => ![...options].some(({ value }) => value === read(name, DEFAULTS.get(name))));

/**
 * @param {string} name
 * @param {Reader} read
 */
export function setting(name, read = get) {
  const usual = DEFAULTS.get(name) ?? "";
  return unknown(read).some((control) => control.name === name) ? usual : read(name, usual);
}

/**
 * @param {Reader} read
 * @returns {Subject}
 */
export const subject = (read) => ({
  options: { game: setting("play-game", read), size: read("play-size"), k: read("play-k"), format: "moves" },
  body: read("moves"),
});

/** @param {number} played How many moves came before. */
const isComputers = (played) => setting("opponent") !== "human" && played % 2 === (setting("seat") === "first" ? 1 : 0);

/** @param {View} view */
const isThinking = (view) => Boolean(view.next) && isComputers(view.steps);

/** @param {View} view */
export const hasBegun = (view) => view.steps > (isComputers(0) ? 1 : 0);

/**
 * The address may spell the moves in any way. They are written back as cells.
 * @param {View} view
 * @param {number} count
 * @param {string[]} more
 */
function upTo(view, count, ...more) {
  const cells = (view.moves ?? []).slice(0, count).map((move) => move.cell);
  return { moves: [...cells, ...more].join(" ") || null };
}

/** @param {View} view */
export function headline(view) {
  if (!view.next) return view.headline;
  if (isThinking(view)) return choice.error ? "The computer has not moved." : "The computer is thinking…";
  const side = view.names.indexOf(view.next);
  const who = view.rules.gravity && side >= 0 && view.next.length === 1 ? ` (${looksOf(view)[side].colour})` : "";
  return setting("opponent") === "human" ? `${view.next}${who} is to move.` : `Your move, as ${view.next}${who}.`;
}

/** @param {View} view */
export const wantsHints = (view) => get("hints") === "on" && !isThinking(view);

/** @param {View} view */
export const wantsReview = (view) => get("review", view.status === "ongoing" ? "" : "on") === "on";

/**
 * @param {string} cell
 * @param {boolean} again Whether it is the second click of a double click.
 */
export function pick(cell, again) {
  if (again) return;
  change(async () => {
    const view = await viewOf(subject(get));
    if (isThinking(view)) throw new Refusal("That click was not made: it is the computer's move.");
    const tried = await viewOf(withOptions(subject(get), { clicks: cell }));
    if (tried.refusal) throw new Refusal(`That click was not made: ${tried.refusal}.`);
    return upTo(tried, tried.steps);
  });
}

/** @param {View | undefined} view None while it is awaited, or another view is shown. */
export function moveIfDue(view) {
  const due = view && !view.message && isThinking(view);
  const asked = JSON.stringify(subject(get));
  choice = computer.want(due ? withOptions(subject(get), { strength: setting("opponent") }) : null);
  if (!view || !choice.answer) return;
  const moved = upTo(view, view.steps, choice.answer.cell);
  computer.want(null);
  change(() => (JSON.stringify(subject(get)) === asked ? moved : null), QUIETLY);
}

export const undo = () =>
  change(async () => {
    const view = await viewOf(subject(get));
    if (view.problems?.length) return upTo(view, view.steps);
    return hasBegun(view) ? upTo(view, view.steps - (isComputers(view.steps - 1) ? 2 : 1)) : null;
  });

/** @param {number} ply */
export const remarkButtons = (ply) =>
  isComputers(ply - 1)
    ? []
    : [button("Try again", () => change(async () => upTo(await viewOf(subject(get)), ply - 1)))];

/** @param {View | undefined} view */
export function draw(view) {
  const problems = view?.problems?.map((problem) => new Refusal(`Problem: ${problem.message}`)) ?? [];
  enable("undo", Boolean(view && (hasBegun(view) || problems.length)));
  const replaced = unknown(get).map((control) => {
    const [asked, used] = [get(control.name), setting(control.name)].map((value) => spoken(control, value));
    return note(`${labelOf(control)} has no choice ${asked}, so it is set to ${used}.`, "warn");
  });
  show("findings", [...[choice.error, ...problems].flatMap(failureNotes), ...replaced]);
}
