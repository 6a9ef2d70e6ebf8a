// Rotation: the board turns with a slider, and at the four angles its cells line up in rows.

import { cellsOf } from "./board.js";
import { all, byId, find, html, svg } from "./dom.js";

/** @import { View } from "./server.js" */

const SNAP_DEGREES = 3;
const MILLIS_A_DEGREE = 9;

const picture = find("#turning", SVGSVGElement);
const slider = find("#angle", HTMLInputElement);

/** @type {View | null} */
let shown = null;
let animation = 0;
let dragging = false;

/** @param {View} view */
export function showTurning(view) {
  shown = view;
  for (const choice of all("#angles button")) {
    const lit = view.turns?.find((turn) => String(turn.degrees) === choice.dataset.angle)?.lit.length;
    choice.textContent = `${choice.dataset.angle}°${lit ? " ✓" : ""}`;
  }
  draw(0);
  glide(view.turns?.find((turn) => turn.lit.length)?.degrees ?? 0);
}

/** @param {number} target */
function glide(target) {
  cancelAnimationFrame(animation);
  const from = slider.valueAsNumber;
  const duration = matchMedia("(prefers-reduced-motion: reduce)").matches
    ? 0
    : Math.abs(target - from) * MILLIS_A_DEGREE;
  const start = performance.now();
  const frame = () => {
    const done = duration ? Math.min(1, (performance.now() - start) / duration) : 1;
    draw(done < 1 ? from + ((target - from) * (1 - Math.cos(Math.PI * done))) / 2 : target);
    if (done < 1) animation = requestAnimationFrame(frame);
  };
  frame();
}

/** @param {number} degrees */
function draw(degrees) {
  if (!shown?.rows) return;
  const view = shown;
  const [width, height] = [shown.rows[0].length, shown.rows.length];
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  const cells = new Map(
    cellsOf(shown.rows).map((cell) => {
      const [x, y] = [cell.x - (width - 1) / 2, cell.y - (height - 1) / 2];
      return [cell.name, { piece: cell.piece, x: x * cos - y * sin, y: x * sin + y * cos }];
    }),
  );
  const turn = view.turns?.find((each) => each.degrees === degrees);
  const winning = new Set(view.lines.flatMap((line) => line.cells));
  const band = (/** @type {string[]} */ names, /** @type {string} */ kind) => {
    const ends = names.map((name) => cells.get(name)?.x ?? 0);
    const y = cells.get(names[0])?.y ?? 0;
    return svg("line", { class: kind, x1: Math.min(...ends) - 0.2, x2: Math.max(...ends) + 0.2, y1: y, y2: y });
  };
  const radius = Math.hypot(width, height) / 2 + 0.1;
  picture.setAttribute("viewBox", `${-radius} ${-radius} ${2 * radius} ${2 * radius}`);
  picture.replaceChildren(
    svg("rect", {
      class: "ground",
      x: -width / 2,
      y: -height / 2,
      width,
      height,
      rx: 0.25,
      transform: `rotate(${degrees})`,
    }),
    ...(turn?.rows.map((row) => band(row, "band")) ?? []),
    ...view.lines.filter((line) => line.direction === turn?.direction).map((line) => band(line.cells, "band lit")),
    ...[...cells].map(([name, { piece, x, y }]) =>
      svg(
        "g",
        {
          class: `${piece === "." ? "" : piece.toLowerCase()} ${winning.has(name) ? "lit" : ""}`,
          transform: `translate(${x} ${y})`,
        },
        svg("circle", { r: piece === "." ? 0.06 : 0.32 }),
        svg("text", {}, symbol(view, piece, "")),
      ),
    ),
  );
  slider.valueAsNumber = Math.round(degrees);
  byId("angle-text").textContent = `${Math.round(degrees)}°`;
  for (const choice of all("#angles button")) choice.ariaCurrent = String(choice.dataset.angle === String(degrees));
  describe(view, degrees, turn, cells);
}

/**
 * @param {View} view
 * @param {number} degrees
 * @param {NonNullable<View["turns"]>[number] | undefined} turn
 * @param {Map<string, {piece: string}>} cells
 */
function describe(view, degrees, turn, cells) {
  const text = byId("turn-text");
  const found = Boolean(turn?.lit.length);
  const between =
    degrees === 180
      ? "Half a turn gives the same rows as 0°, so four angles are enough."
      : "No kind of line is level at this angle.";
  const words = turn
    ? `At ${degrees}° the ${turn.direction} lines are rows. ${found ? `One has ${view.rules.k} in a row!` : `None has a winning run.`}`
    : between;
  if (text.textContent !== words) text.textContent = words;
  text.classList.toggle("found", found);
  const cell = (/** @type {string} */ name) =>
    html("span", { class: turn?.lit.includes(name) ? "lit" : "" }, symbol(view, cells.get(name)?.piece ?? ".", "·"));
  byId("turn-rows").replaceChildren(...(turn?.rows.map((row) => html("li", {}, ...row.map(cell))) ?? []));
}

/**
 * Uses the players' own names where they are one plain character.
 * @param {View} view
 * @param {string} piece
 * @param {string} empty
 */
function symbol(view, piece, empty) {
  if (piece === ".") return empty;
  const initials = view.names.map((name) => (/^(\w|black|white)$/.test(name) ? name[0].toUpperCase() : ""));
  return initials.every(Boolean) ? initials["XO".indexOf(piece)] : piece;
}

// A dragged slider snaps to the four angles. Arrow keys must be able to leave them.
slider.addEventListener("pointerdown", () => (dragging = true));
slider.addEventListener("keydown", () => (dragging = false));
slider.addEventListener("input", () => {
  cancelAnimationFrame(animation);
  const nearest = Math.round(slider.valueAsNumber / 45) * 45;
  draw(dragging && Math.abs(nearest - slider.valueAsNumber) <= SNAP_DEGREES ? nearest : slider.valueAsNumber);
});
for (const choice of all("#angles button")) choice.addEventListener("click", () => glide(Number(choice.dataset.angle)));
