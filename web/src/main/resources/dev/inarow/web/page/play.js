// The Play view. The game is its list of moves, and the server says what that list means.

import { Board } from "./board.js";
import { button, byId, controls, find, headline, html } from "./dom.js";
import { Channel, messageOf } from "./server.js";
import { get, set } from "./state.js";

/** @import { View } from "./server.js" */
/** @typedef {{headline: string, best: string, moves: {cell: string, value: string, text: string}[]}} Advice */
/** @typedef {{headline: string, mistakes: {ply: number, best: string, text: string}[]}} Review */

const DEFAULTS = new Map([
  ["play-game", "connect4"],
  ["opponent", "medium"],
  ["seat", "first"],
]);

const channel = new Channel();
const board = new Board(byId("play-board"), pick);
const reviewButton = find("#review", HTMLButtonElement);
const hintsBox = find("#hints", HTMLInputElement);

/** The position that a person may move in now. @type {View | null} */
let playable = null;

const setting = (/** @type {string} */ name) => get(name, DEFAULTS.get(name));
const moves = () => get("moves").split(" ").filter(Boolean);
const rules = () => ({ game: setting("play-game"), size: get("play-size"), k: get("play-k"), format: "moves" });
const isComputers = (/** @type {number} */ ply) =>
  setting("opponent") !== "human" && ply % 2 === (setting("seat") === "first" ? 1 : 0);

export function enter() {
  for (const control of controls("#setup")) control.value = setting(control.name);
  hintsBox.checked = get("hints") === "on";
  guarded(advance);
}

export const leave = () => channel.abandon();

/** @param {() => Promise<void>} work */
function guarded(work) {
  work().catch((error) => headline(byId("turn"), messageOf(error), true));
}

/** @param {string[]} list */
function play(list) {
  set({ moves: list.join(" ") || null });
  guarded(advance);
}

/**
 * @param {string} cell
 * @param {number} x
 */
function pick(cell, x) {
  if (!playable?.rows) return;
  const move = playable.drops ? playable.drops[x] : cell;
  if (move && (playable.drops || !moves().includes(move))) play([...moves(), move]);
}

/** Shows the game so far, then lets whoever is to move do so. */
async function advance() {
  playable = null;
  byId("hint").textContent = "";
  byId("mistakes").replaceChildren();
  find("#undo", HTMLButtonElement).disabled = moves().length <= (isComputers(0) ? 1 : 0);
  reviewButton.disabled = true;
  /** @type {View | null} */
  const view = await channel.ask("view", rules(), get("moves"));
  if (!view) return;
  if (view.message) {
    board.clear();
    throw new Error(view.message);
  }
  board.show(view, { numbered: view.rules.gravity });
  const column = (/** @type {string} */ cell) =>
    [...cell.replace(/\d/g, "")].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0);
  byId("moves").replaceChildren(
    ...moves().map((move) => html("li", {}, view.rules.gravity ? String(column(move)) : move)),
  );
  const imperfect = view.next && !view.solvable && setting("opponent") !== "human";
  byId("imperfect").textContent = imperfect
    ? "This board is too large to solve, so the computer is not perfect here."
    : "";
  // Reviewing while the computer thinks would abandon its move.
  reviewButton.disabled = moves().length === 0 || Boolean(view.next && isComputers(moves().length));
  if (!view.next) {
    headline(byId("turn"), view.headline);
    await review();
  } else if (isComputers(moves().length)) {
    headline(byId("turn"), "The computer is thinking…");
    /** @type {{cell: string} | null} */
    const choice = await channel.ask("computer", { ...rules(), strength: setting("opponent") }, get("moves"));
    if (choice) play([...moves(), choice.cell]);
  } else {
    playable = view;
    const colour = view.rules.gravity && view.names[0] === "X" ? { X: " (red)", O: " (yellow)" }[view.next] : "";
    headline(
      byId("turn"),
      setting("opponent") === "human" ? `${view.next}${colour} is to move.` : `Your move, as ${view.next}${colour}.`,
    );
    if (hintsBox.checked) await hint(view);
  }
}

/** @param {View} view */
async function hint(view) {
  byId("hint").textContent = "Working out the hints…";
  /** @type {Advice | null} */
  const advice = await channel.ask("hints", rules(), get("moves"));
  if (!advice) return;
  const hints = new Map(advice.moves.map((move) => [move.cell, { text: move.text, kind: move.value }]));
  const best = hints.get(advice.best) ?? { text: "★", kind: "" };
  hints.set(advice.best, { text: best.text, kind: `${best.kind} best` });
  board.show(view, { hints, numbered: view.rules.gravity });
  const key = advice.moves.length
    ? [html("br"), html("span", { class: "muted" }, "W5 wins in 5 moves, L4 loses in 4, = draws.")]
    : [];
  byId("hint").replaceChildren(advice.headline, ...key);
}

async function review() {
  byId("hint").textContent = "Reviewing the game…";
  /** @type {Review | null} */
  const result = await channel.ask("review", rules(), get("moves"));
  if (!result) return;
  byId("hint").textContent = result.headline;
  byId("mistakes").replaceChildren(
    ...result.mistakes.map(({ ply, text }) => {
      const move = byId("moves").children[ply - 1];
      if (!move.classList.contains("bad")) move.append("??");
      move.classList.add("bad");
      const retry = isComputers(ply - 1) ? [] : [button("Try again", () => play(moves().slice(0, ply - 1)))];
      return html("li", { class: "bad" }, html("span", {}, `Move ${ply}: ${text}`), ...retry);
    }),
  );
}

for (const control of controls("#setup")) {
  control.addEventListener("change", () => {
    set({ [control.name]: control.value.trim() || null });
    play(control.name.startsWith("play-") ? [] : moves());
  });
}
hintsBox.addEventListener("change", () => {
  set({ hints: hintsBox.checked ? "on" : null });
  guarded(advance);
});
byId("undo").addEventListener("click", () => play(moves().slice(0, isComputers(moves().length - 1) ? -2 : -1)));
byId("again").addEventListener("click", () => play([]));
reviewButton.addEventListener("click", () => guarded(review));
