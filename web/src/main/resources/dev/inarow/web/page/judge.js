// The Judge view. Clicks are kept apart from the input, and the server lays them on top of it.

import { button, byId, controls, enable, html, note, say, show, stepper } from "./dom.js";
import { subject } from "./input.js";
import { capitalised, fixButtons, labelOf, reveal, reworded, sentence, spoken } from "./messages.js";
import { piece } from "./pieces.js";
import { viewOf } from "./server.js";
import { after, change, endRun, get, isSettled, lastFailure, QUIETLY, Refusal } from "./state.js";

/** @import { View } from "./server.js" */

export { subject };

const stepSlider = stepper("step", (step, dragged) => change({ step: String(step) }, dragged ? "step" : ""));
const recordSlider = stepper("record", (record, dragged) =>
  change({ record: String(record), from: null, clicks: null, step: null }, dragged ? "record" : ""),
);

const clicks = () => get("clicks").split(" ").filter(Boolean);

/**
 * @param {string[]} list
 * @param {string} from
 */
const clicked = (list, from) => ({ clicks: list.join(" ") || null, from: (list.length && from) || null, step: null });

/** @param {View} view */
export const headline = (view) => view.headline;

export const wantsHints = () => get("solve") === "on";
export const wantsReview = () => get("review") === "on";

/**
 * @param {string} cell
 * @param {boolean} again Whether it is the second click of a double click.
 */
export function pick(cell, again) {
  if (again) return;
  change(async () => {
    const now = subject(get);
    const view = now && (await viewOf(now));
    if (!view?.rows) return null;
    // A click on an earlier step goes on from there.
    const kept = clicks().slice(0, Math.max(0, view.clicks - (view.steps - view.step)));
    const from = kept.length ? get("from") : view.steps ? String(view.step) : "";
    const changes = clicked([...kept, get("brush") ? `${get("brush")}:${cell}` : cell], from);
    const { refusal } = await viewOf(subject(after(changes)) ?? { options: {}, body: "" });
    const otherwise = view.next || get("brush") ? "" : " To edit the board, choose a piece or Erase.";
    if (refusal) throw new Refusal(`That click was not made: ${refusal}.${otherwise}`);
    return changes;
  });
}

export const undo = () => change(() => clicked(clicks().slice(0, -1), get("from")));

/** @param {number} ply */
export const remarkButtons = (ply) => [button("Show", () => change({ step: String(ply) }))];

/** @param {View | undefined} view None if the server gave none. */
export function draw(view) {
  const read = view && !view.message ? view : undefined;
  enable("undo", clicks().length > 0);
  byId("records").hidden = !view || view.records < 2;
  byId("steps").hidden = !read?.moves;
  byId("brushes").hidden = !read?.rows;
  if (view && isSettled()) {
    Object.assign(recordSlider, { max: view.records, value: view.index });
    Object.assign(stepSlider, { max: view.steps, value: view.step });
  }
  say("record-text", `Record ${view?.index} of ${view?.records}`);
  say("step-text", `Move ${view?.step} of ${view?.steps}`);
  for (const brush of controls("#brushes")) {
    if (brush instanceof HTMLInputElement && isSettled()) brush.checked = brush.value === get("brush");
  }
  if (read) for (const side of [0, 1]) show(`brush-${side}`, [piece(read, side), html("span", {}, read.names[side])]);
  show("findings", [...(read ? findings(read) : []), ...ownDoing(view)]);
  show("assumed", read ? guesses(read) : []);
}

/** @param {View} view */
function findings(view) {
  const notes = view.problems.map((problem) => note(`Problem: ${problem.message}.`, "bad"));
  const source = view.moves ? "the moves" : "the board";
  if (view.agreement === "contradicted")
    notes.push(note(`The recorded result, ${view.recorded}, is contradicted by ${source}.`, "bad"));
  else if (view.agreement === "unfinished")
    notes.push(note(`The recorded result is ${view.recorded}, but the game is unfinished.`, "warn"));
  else if (view.recorded) notes.push(note(`The recorded result, ${view.recorded}, is confirmed.`, "good"));
  if (view.label && !view.labelIsRecorded) {
    const doubt = view.labelDoubt ? `. It is contradicted, ${view.labelDoubt}.` : "";
    notes.push(note(`Label: ${view.label}${doubt}`, doubt ? "bad" : ""));
  }
  if (view.legal === null) notes.push(note("Whether play can reach this board is undecided.", "warn"));
  // Beside a refused click, this would seem to be said of the click.
  if (view.legal && !view.moves && !lastFailure()) notes.push(note("This could have happened in a real game."));
  if (wantsHints() && !view.next) notes.push(note("Nobody is to move here, so there is nothing to solve."));
  const forbidden = view.forbidden?.map((point) => `${point.cell} (${point.kind})`).join(", ");
  if (forbidden) notes.push(note(`Forbidden to ${view.names[0]}: ${forbidden}.`));
  return notes;
}

/**
 * Lists what the user has laid over the input, each with a way to take it off.
 * @param {View | undefined} view
 */
function ownDoing(view) {
  const notes = controls("#options")
    .filter((control) => get(control.name))
    .map((control) =>
      note(
        `${labelOf(control)} is set to ${spoken(control, get(control.name))}.`,
        "",
        button("Detect", () => change({ [control.name]: null })),
      ),
    );
  if (get("dropped"))
    notes.unshift(note("Changing the text took your clicks off the board. The browser's Back restores them.", "warn"));
  if (view?.refusal) notes.unshift(note(`Click ${view.clicks + 1} cannot be made: ${view.refusal}.`, "bad"));
  if (clicks().length > 0 && !get("start")) {
    const count = clicks().length === 1 ? "1 click" : `${clicks().length} clicks`;
    const takeBack = button("Take back", () => change(clicked([], "")));
    notes.unshift(note(`The board is ${get("name", "the text")} with ${count} on top.`, "", takeBack));
  }
  return notes;
}

/** @param {View} view */
function guesses(view) {
  const notes = view.assumed.map(({ option, message }) => {
    const fixes = fixButtons(message);
    const buttons = fixes.length ? fixes : [button("Change", () => reveal(option))];
    return note(capitalised(sentence(reworded(message).text)), "", ...buttons);
  });
  return notes.length ? notes : [note("Nothing had to be guessed.")];
}

for (const slider of [stepSlider, recordSlider]) slider.addEventListener("change", endRun);
for (const brush of controls("#brushes"))
  brush.addEventListener("change", () => change({ brush: brush.value || null }, QUIETLY));
