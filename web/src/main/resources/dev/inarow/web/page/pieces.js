// How the pieces look. They follow the players' names, so that "🔴 wins" lights red discs and "X wins" lights crosses.

import { html } from "./dom.js";

/** @import { View } from "./server.js" */

/**
 * @typedef {object} Look
 * @property {string} colour
 * @property {boolean} named Whether the name is that colour.
 * @property {string} shape A cross, a ring or nothing.
 * @property {string} text
 * @property {string} letter One character that tells the players apart.
 */

const COLOURS = Object.entries({
  red: "🔴🟥",
  yellow: "🟡🟨",
  blue: "🔵🟦",
  green: "🟢🟩",
  orange: "🟠🟧",
  purple: "🟣🟪",
  brown: "🟤🟫",
  black: "⚫⬛●",
  white: "⚪⬜○",
});

/** Initials that are sure to be colours when they meet. */
const INITIALS = new Map(Object.entries({ ry: ["red", "yellow"], bw: ["black", "white"] }));
const SHAPES = Object.entries({ cross: ["x", ":x:", "❌", "✖", "✕", "×"], ring: ["o", ":o:", "⭕"] });

/** @param {string} name */
const colourOf = (name) =>
  COLOURS.find(([colour, signs]) => [...signs].includes(name) || name.split(/[:_]/).includes(colour))?.[0];

/**
 * @param {View} view
 * @returns {Look[]}
 */
export function looksOf(view) {
  const names = view.names.map((name) => name.toLowerCase().replaceAll("\ufe0f", ""));
  const said = INITIALS.get(names.join("")) ?? names.map(colourOf);
  const own = said[0] === said[1] ? [] : said;
  const spare = (view.rules.gravity ? ["red", "yellow"] : ["red", "blue"]).filter((colour) => !own.includes(colour));
  const initials = view.names.map((name) => ([...name].length === 1 ? name : [...name][0].toUpperCase()));
  const shapes = names.map((name) => SHAPES.find(([, signs]) => signs.includes(name))?.[0] ?? "");
  return view.names.map((name, side) => {
    const letter = initials[0] !== initials[1] && !name.startsWith(":") ? initials[side] : "12"[side];
    const named = Boolean(own[side]);
    const shape = shapes[0] === shapes[1] ? "" : shapes[side];
    const text = shape || named ? "" : [...name].length <= 2 ? name : letter;
    return { colour: own[side] ?? spare[side] ?? spare[0], named, shape, text, letter };
  });
}

/**
 * Stones on wood are only for players who are called by their colours.
 * @param {View} view
 */
export const groundOf = (view) =>
  view.rules.gravity ? "rack" : looksOf(view).every((look) => look.named) ? "stones" : "marks";

/**
 * @param {HTMLElement} element
 * @param {Look | undefined} look None for an empty cell.
 * @param {string} text In the place of the look's own shape or text.
 */
export function dress(element, look, text = "") {
  element.dataset.colour = look?.colour ?? "";
  element.dataset.shape = text ? "" : (look?.shape ?? "");
  const shown = text || (look?.text ?? "");
  if (element.textContent !== shown) element.textContent = shown;
}

/**
 * A small piece for a key.
 * @param {View} view
 * @param {number} side
 */
export function piece(view, side) {
  const element = html("span", { class: "piece" });
  dress(element, looksOf(view)[side]);
  return html("span", { class: `sample ${groundOf(view) === "marks" ? "marks" : ""}`, "aria-hidden": "true" }, element);
}
