// Draws the whole page from the state, whenever that changes or the server replies.

import { all, byId } from "./dom.js";
import * as how from "./how.js";
import * as input from "./input.js";
import * as judge from "./judge.js";
import * as play from "./play.js";
import { onReply, Route } from "./server.js";
import * as setup from "./setup.js";
import * as stage from "./stage.js";
import { change, get, isSettled, start } from "./state.js";

/** @import { View } from "./server.js" */

/** @type {Route<View>} */
const views = new Route("view", false);

function draw() {
  const name = ["how", "play"].includes(get("view")) ? get("view") : "judge";
  const focused = document.activeElement;
  for (const tab of all("nav button")) tab.ariaCurrent = String(tab.dataset.view === name);
  for (const part of all("[data-in]")) part.hidden = !part.dataset.in?.split(" ").includes(name);
  // A field may be ahead of the state while changes wait.
  if (isSettled()) input.draw();

  const mode = name === "play" ? play : judge;
  const subject = name === "how" ? how.subject() : mode.subject(get);
  const reply = subject ? views.want(subject) : { error: input.lack() };
  const ready = Boolean(reply.answer ?? reply.error);
  document.body.ariaBusy = String(!ready || !isSettled());
  play.moveIfDue(name === "play" ? reply.answer : undefined);
  if (name === "play") setup.draw(reply.answer);
  if (name === "how") stage.leave();
  if (ready && name === "how") how.draw(reply);
  else if (ready) stage.draw(mode, reply);

  // A button that has done its work may be gone, and the keyboard must not be left nowhere.
  if (focused instanceof HTMLElement && focused !== document.body && focused.offsetParent === null)
    byId(name === "how" ? "how-verdict" : "headline").focus({ preventScroll: true });
}

for (const tab of all("nav button")) tab.addEventListener("click", () => change({ view: tab.dataset.view ?? null }));
onReply(draw);
start(draw);
