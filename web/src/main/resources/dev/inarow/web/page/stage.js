// What Judge and Play share: the headline, the board, and the tools beside it.

import { Board } from "./board.js";
import { all, byId, enable, find, html, onPress, say, show } from "./dom.js";
import { drawHints } from "./hints.js";
import { capitalised, failureNotes, fixButtons, messageOf, retryButtons, reworded } from "./messages.js";
import { piece } from "./pieces.js";
import { drawReview } from "./review.js";
import { save } from "./save.js";
import { change, get, isSettled, lastFailure, QUIETLY } from "./state.js";

/** @import { Reply, Subject, View } from "./server.js" */
/** @import { Reader } from "./state.js" */

/**
 * @typedef {object} Mode Judge or Play.
 * @property {(read: Reader) => Subject | null} subject
 * @property {(view: View) => string} headline
 * @property {(view: View) => boolean} wantsHints
 * @property {(view: View) => boolean} wantsReview
 * @property {(cell: string, again: boolean) => void} pick
 * @property {() => void} undo
 * @property {(ply: number) => HTMLElement[]} remarkButtons
 * @property {(view: View | undefined) => void} draw Draws the parts that are its own.
 */

const ZOOM_FROM = 10;

/** @type {Mode | undefined} */
let mode;

/** @type {View | undefined} */
let shown;

/** The cells that carry numbers, which a saved picture shows too. @type {string[]} */
let numbered = [];

const board = new Board(byId("board"), (cell, again) => mode?.pick(cell, again));

/** Stops the searches. */
export function leave() {
  drawHints(undefined, null);
  drawReview(undefined, null, () => []);
}

/**
 * @param {Mode} current
 * @param {Reply<View>} reply
 */
export function draw(current, { answer, error }) {
  mode = current;
  if (answer !== shown) show("saved", []);
  const view = (shown = answer?.message ? undefined : answer);
  const subject = current.subject(get);
  const message = answer?.message ?? messageOf(error);
  say("headline", view ? current.headline(view) : reworded(message).text);
  byId("headline").classList.toggle("error", !view && typeof error !== "string");
  show("fixes", view ? [] : [...(get("view") === "play" ? [] : fixButtons(message)), ...retryButtons(error)]);
  say("rules", capitalised(view?.rulesText ?? ""));
  show("failure", failureNotes(lastFailure()));
  current.draw(answer);

  const reviewed = Boolean(view?.steps && current.wantsReview(view));
  const overlay = drawHints(view, view?.next && current.wantsHints(view) ? subject : null);
  drawReview(view, reviewed ? subject : null, current.remarkButtons);
  numbered = overlay.numbered;
  const zoomable = Boolean(view?.rows && Math.max(view.rows.length, view.rows[0].length) >= ZOOM_FROM);
  board.show(view, overlay, zoomable && get("zoom") === "on");
  show("legend", view?.rows ? legend(view) : []);

  byId("zoom").hidden = !zoomable;
  byId("zoom").ariaPressed = String(get("zoom") === "on");
  byId("review").ariaPressed = String(reviewed);
  enable("review", Boolean(view?.steps));
  byId("save").hidden = !view;
  for (const name of isSettled() ? ["hints", "solve"] : [])
    find(`#${name}`, HTMLInputElement).checked = get(name) === "on";
}

/** @param {View} view */
function legend(view) {
  const key = (/** @type {HTMLElement} */ sign, /** @type {string} */ text) => html("li", {}, sign, text);
  const keys = view.names.map((name, side) => key(piece(view, side), name));
  if (view.forbidden?.length) keys.push(key(html("b", { class: "cross" }, "×"), `forbidden to ${view.names[0]}`));
  if (view.problems.some((problem) => problem.cells.length))
    keys.push(key(html("b", { class: "flag" }, "!"), "problem"));
  return keys;
}

for (const name of ["hints", "solve"]) {
  const box = find(`#${name}`, HTMLInputElement);
  box.addEventListener("change", () => change({ [name]: box.checked ? "on" : null }, QUIETLY));
}
onPress("undo", () => mode?.undo());
onPress("review", () => change({ review: shown && mode?.wantsReview(shown) ? "off" : "on" }, QUIETLY));
onPress("zoom", () => change({ zoom: get("zoom") ? null : "on" }, QUIETLY));
for (const choice of all("#save button")) {
  choice.addEventListener("click", () => {
    const subject = mode?.subject(get);
    if (subject) save(subject, choice.dataset.to ?? "", numbered);
  });
}
