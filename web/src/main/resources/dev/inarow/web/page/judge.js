// The Judge view.

import { Board, cellsOf } from "./board.js";
import { all, button, byId, controls, find, headline, html, stepper } from "./dom.js";
import * as input from "./input.js";
import { Channel, messageOf } from "./server.js";
import { get, set } from "./state.js";

/** @import { View } from "./server.js" */

/** A larger file is judged without being shown in the text box. */
const MAX_SHOWN_BYTES = 20000;

const channel = new Channel();
const textBox = find("#text", HTMLTextAreaElement);
const fileBox = find("#file", HTMLInputElement);
const board = new Board(byId("judge-board"), place);
const step = stepper("step", (value) => change({ step: String(value) }));
const record = stepper("record", (value) => change({ record: String(value), step: null }));

/** @type {View | null} */
let shown = null;

/** Clicks wait their turn, since each builds on the verdict of the one before. @type {Promise<void>} */
let edits = Promise.resolve();

export function enter() {
  if (textBox.value !== input.text()) textBox.value = input.text();
  for (const control of controls("#options")) control.value = get(control.name);
  return refresh();
}

export const leave = () => channel.abandon();

/** @param {Record<string, string | null>} changes */
function change(changes) {
  set(changes);
  refresh();
}

async function refresh() {
  const settled = input.optionNames().filter((name) => get(name) !== "").length;
  byId("options-count").textContent = settled ? `(${settled} set)` : "";
  byId("file-note").textContent = input.fileName() || "or drop one on the page";
  if (!input.fileName() && input.text().trim() === "") {
    channel.abandon();
    showNothing("Paste a board, or start from an empty one.", false);
    return;
  }
  try {
    const view = await input.view(channel);
    if (view) show(view);
  } catch (error) {
    showNothing(messageOf(error), true);
  }
}

/**
 * @param {string} message
 * @param {boolean} error
 */
function showNothing(message, error) {
  shown = null;
  headline(byId("verdict"), message, error);
  board.clear();
  for (const id of ["findings", "assumed"]) byId(id).replaceChildren();
  for (const id of ["steps", "records", "brushes"]) byId(id).hidden = true;
}

/** @param {View} view */
function show(view) {
  if (view.message) showNothing(view.message, true);
  byId("records").hidden = view.records < 2;
  Object.assign(record, { max: view.records, value: view.index });
  byId("record-text").textContent = `Record ${view.index} of ${view.records}`;
  if (view.message) return;

  shown = view;
  headline(byId("verdict"), view.headline);
  board.show(view);
  byId("brushes").hidden = !view.rows;
  [byId("brush-x").textContent, byId("brush-o").textContent] = view.names;
  byId("steps").hidden = view.steps === 0;
  Object.assign(step, { max: view.steps, value: view.step });
  byId("step-text").textContent = `Move ${view.step} of ${view.steps}`;
  byId("findings").replaceChildren(
    ...view.problems.map((problem) => html("li", { class: "bad" }, `Problem: ${problem.message}.`)),
    ...findings(view).map((text) => html("li", {}, text)),
  );
  const guesses = view.assumed.map((guess) =>
    html(
      "li",
      {},
      html("span", {}, `${guess.message}.`),
      button("Change", () => reveal(guess.option)),
    ),
  );
  byId("assumed").replaceChildren(
    ...(guesses.length ? guesses : [html("li", { class: "muted" }, "Nothing had to be guessed.")]),
  );
}

/** @param {View} view */
function findings(view) {
  const forbidden = view.forbidden?.map((point) => `${point.cell} (${point.kind})`).join(", ");
  return [
    view.legal === true ? "This could have happened in a real game." : "",
    view.legal === null ? "Whether play can reach this board is undecided." : "",
    forbidden ? `Forbidden to ${view.names[0]}, marked ×: ${forbidden}.` : "",
    view.recorded ? `Recorded result: ${view.recorded} (${view.agreement}).` : "",
    view.label ? `Label: ${view.label}` : "",
  ].filter(Boolean);
}

/** @param {string} option */
function reveal(option) {
  find("#options", HTMLDetailsElement).open = true;
  controls("#options")
    .find((control) => control.name === option)
    ?.focus();
}

/**
 * Puts a piece on a cell, or takes one off.
 * @param {string} name
 * @param {number} x
 */
function place(name, x) {
  const brush = find("[name=brush]:checked", HTMLInputElement).value;
  edits = edits.then(() => {
    if (!shown?.rows) return undefined;
    const cells = cellsOf(shown.rows);
    const count = (/** @type {string} */ piece) => cells.filter((cell) => cell.piece === piece).length;
    const inTurn = shown.next ? "XO"[shown.names.indexOf(shown.next)] : count("X") > count("O") ? "O" : "X";
    const old = cells.find((cell) => cell.name === name)?.piece;
    const piece = brush === "turns" ? (old === "." ? inTurn : ".") : old === brush ? "." : brush;
    const target = brush === "turns" && old === "." ? (shown.drops?.[x] ?? name) : name;
    const rows = shown.rows.map((_, y) =>
      cells.filter((cell) => cell.y === y).map((cell) => (cell.name === target ? piece : cell.piece)),
    );
    return start(rows, shown.rules, true);
  });
}

/**
 * Makes a board the text, under the same rules.
 * @param {string[][]} rows
 * @param {View["rules"]} rules
 * @param {boolean} edited
 */
function start(rows, rules, edited) {
  input.replace(rows.map((row) => row.join(" ")).join("\n"));
  const custom = rules.game === "custom";
  const keep = (/** @type {string} */ name) => (edited && get(name)) || null;
  const cleared = Object.fromEntries(input.optionNames().map((name) => [name, null]));
  set({
    ...cleared,
    game: custom ? null : rules.game,
    k: custom ? String(rules.k) : keep("k"),
    gravity: custom ? String(rules.gravity) : keep("gravity"),
    clicked: "yes",
  });
  return enter();
}

/** @param {Record<string, string>} options */
async function startEmpty(options) {
  try {
    /** @type {View | null} */
    const view = await channel.ask("view", { ...options, format: "moves" }, "");
    if (view?.rows)
      await start(
        view.rows.map((row) => [...row]),
        view.rules,
        false,
      );
    else if (view) showNothing(view.message ?? "That board is too large to draw here: the limit is 60 a side.", true);
  } catch (error) {
    showNothing(messageOf(error), true);
  }
}

/** New input must not be held to the rules of the board that was clicked together before it. */
function forgetClickedRules() {
  if (get("clicked")) set({ clicked: null, game: null, k: null, gravity: null });
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  const text = file.size <= MAX_SHOWN_BYTES ? await file.text() : "";
  forgetClickedRules();
  input.replace(text.includes("\0") ? "" : text, file);
  find("[data-view=judge]", HTMLElement).click();
}

textBox.addEventListener("input", (event) => {
  if (textBox.value === "" || (event instanceof InputEvent && event.inputType === "insertFromPaste"))
    forgetClickedRules();
  input.replace(textBox.value);
  enter();
});
for (const control of controls("#options")) {
  control.addEventListener("input", () => change({ [control.name]: control.value.trim() || null, clicked: null }));
}
byId("reset").addEventListener("click", () => {
  set(Object.fromEntries(input.optionNames().map((name) => [name, null])));
  enter();
});
for (const preset of all("#presets button"))
  preset.addEventListener("click", () => startEmpty({ game: preset.dataset.game ?? "" }));
byId("blank").addEventListener("click", () => startEmpty({ size: find("#blank-size", HTMLInputElement).value }));
byId("choose").addEventListener("click", () => fileBox.click());
fileBox.addEventListener("change", () => open(fileBox.files?.[0]));
addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  document.body.classList.remove("dropping");
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  open(event.dataTransfer.files[0]);
});
