// Play's settings. The rules of a game under way never change: other rules wait, as `next-`, for the next game.

import { button, byId, controls, find, note, onPress, say, show } from "./dom.js";
import { capitalised, messageOf, reworded, sentence } from "./messages.js";
import { hasBegun, setting, subject } from "./play.js";
import { Route, viewOf } from "./server.js";
import { after, change, get, isSettled, QUIETLY, Refusal } from "./state.js";

/** @import { View } from "./server.js" */
/** @import { Changes, Reader } from "./state.js" */

const RULES = ["game", "size", "k"];

/** @type {Route<View>} */
const nextBoard = new Route("view", false);

/**
 * What each field said when it was last drawn. One that is being typed in is ahead of the state, and is left alone.
 * @type {Map<string, string>}
 */
const drawn = new Map();

/**
 * @param {string} rule
 * @param {Reader} read
 */
const chosen = (rule, read = get) => read(`next-${rule}`, setting(`play-${rule}`, read));

/**
 * @param {Reader} read
 * @returns {Changes}
 */
const newGame = (read) => ({
  ...Object.fromEntries(RULES.map((rule) => [`play-${rule}`, chosen(rule, read) || null])),
  ...Object.fromEntries(RULES.map((rule) => [`next-${rule}`, null])),
  moves: null,
});

/** @param {View} view */
const objection = (view) => view.message ?? (view.rows ? "" : "the page plays on boards of up to 60 a side");

/** @param {Changes} game */
async function checked(game) {
  const view = await viewOf(subject(after(game)));
  if (objection(view)) throw new Refusal(objection(view));
  return game;
}

function begin() {
  change(() => checked(newGame(get)));
  byId("stage").scrollIntoView({ block: "nearest" });
}

/**
 * Other rules take effect at once only if they are sound, and no move would be lost.
 * @param {string} rule
 * @param {string} value
 */
function choose(rule, value) {
  // Each game comes with its usual size and length of line.
  change({ ...(rule === "game" ? { "next-size": "", "next-k": "" } : {}), [`next-${rule}`]: value });
  change(async () => {
    const view = await viewOf(subject(get)).catch(() => null);
    return view && hasBegun(view) ? null : checked(newGame(get)).catch(() => null);
  }, QUIETLY);
}

/** @param {View | undefined} view */
export function draw(view) {
  for (const control of isSettled() ? controls("#setup") : []) {
    const rule = control.name.replace("play-", "");
    const value = RULES.includes(rule) ? chosen(rule) : setting(control.name);
    if (drawn.get(control.name) !== value || control !== document.activeElement) control.value = value;
    drawn.set(control.name, value);
  }
  const waits = RULES.some((rule) => chosen(rule) !== setting(`play-${rule}`));
  const { answer, error } = nextBoard.want(waits ? subject(after(newGame(get))) : null);
  const fault = error ? messageOf(error) : answer ? objection(answer) : "";
  const fine = answer && !fault ? [note("This game keeps its rules.", "warn", button("Start a new one", begin))] : [];
  show("next-game", fault ? [note(capitalised(sentence(reworded(fault).text)), "bad")] : fine);
  if (!view || view.message) return;
  const best = find("[name=opponent] [value=perfect]", HTMLOptionElement);
  if (best.text !== (view.solvable ? "Perfect" : "Strongest")) best.text = view.solvable ? "Perfect" : "Strongest";
  const imperfect = !view.solvable && setting("opponent") === "perfect";
  say("imperfect", imperfect ? "This board is too large to solve, so even the strongest level can be beaten." : "");
}

for (const control of controls("#setup")) {
  const rule = control.name.replace("play-", "");
  control.addEventListener("change", () =>
    RULES.includes(rule) ? choose(rule, control.value.trim()) : change({ [control.name]: control.value }),
  );
}
onPress("again", begin);
