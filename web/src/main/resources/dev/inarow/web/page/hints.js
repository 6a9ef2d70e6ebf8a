// Hints: what to play, what each move is proved to be worth, and a forced win as numbered pieces to step through.

import { byId, note, say, show, stepper } from "./dom.js";
import { failureNotes } from "./messages.js";
import { Route } from "./server.js";
import { change, number, QUIETLY } from "./state.js";

/** @import { Overlay } from "./board.js" */
/** @import { Subject, View } from "./server.js" */

/**
 * @typedef {object} Hints
 * @property {string} headline
 * @property {string} best
 * @property {string[]} sequence Moves from the best one on, or none.
 * @property {boolean} forced Whether they are proved, and not only expected.
 * @property {string | null} foul How the sequence ends, if not with lines.
 * @property {string[][]} lines
 * @property {{cell: string, value: string, text: string}[]} moves Only those that are proved.
 */

/** @type {Route<Hints>} */
const route = new Route("hints", true);
const slider = stepper("ahead", (ahead) => change({ ahead: String(ahead) }, QUIETLY));

/**
 * @param {View | undefined} view
 * @param {Subject | null} subject Null if no hints are wanted.
 * @returns {Overlay}
 */
export function drawHints(view, subject) {
  const { answer, error } = route.want(subject);
  byId("sequence").hidden = !answer?.sequence.length;
  if (!answer || !view) {
    show("advice", error ? failureNotes(error) : subject ? [note("Thinking…")] : []);
    return { hints: new Map(), numbered: [], lines: [] };
  }
  const { sequence } = answer;
  // Where every move has its value, those say more than one line of play.
  const valued = answer.moves.length === view.rows?.join("").replace(/[XO]/g, "").length && answer.moves.length <= 25;
  const ahead = Math.min(sequence.length, number("ahead", valued || !answer.forced ? 0 : sequence.length));
  Object.assign(slider, { max: sequence.length, value: ahead });
  say("ahead-text", `${ahead} of ${sequence.length} ${answer.forced ? "ahead" : "expected"}`);
  const ended = ahead > 0 && ahead === sequence.length;
  const notes = [note(answer.headline)];
  if (ended && answer.foul) notes.push(note(`Number ${ahead} is a foul: ${answer.foul}.`));
  if (ahead > 0 && !answer.forced) notes.push(note("The numbered moves are only what the engine expects.", "warn"));
  if (ahead === 0 && answer.moves.length) notes.push(note(key(answer)));
  show("advice", notes);

  const hints = new Map(answer.moves.map((move) => [move.cell, { text: move.text, kind: move.value }]));
  const best = hints.get(answer.best) ?? { text: "★", kind: "" };
  hints.set(answer.best, { text: best.text, kind: `${best.kind} best` });
  return { hints: ahead ? new Map() : hints, numbered: sequence.slice(0, ahead), lines: ended ? answer.lines : [] };
}

/** @param {Hints} hints */
const key = ({ moves }) =>
  "W5 wins in 5 moves, L4 loses in 4, = draws. Both players' moves are counted." +
  (moves.some((move) => /^[WL]$/.test(move.text)) ? " With no number, only the outcome is proved." : "");
