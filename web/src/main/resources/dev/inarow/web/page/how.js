// The How it works view: both ideas, on the board from Judge.

import { byId } from "./dom.js";
import * as input from "./input.js";
import { showMasks } from "./masks.js";
import { Channel, messageOf } from "./server.js";
import { showTurning } from "./turning.js";

const channel = new Channel();

export async function enter() {
  try {
    const view = await input.view(channel, { explain: "true" });
    if (!view) return;
    byId("how-verdict").textContent =
      view.message ?? (view.turns ? view.headline : "It is too large to show here: try one of up to 400 cells.");
    byId("how-panels").hidden = !view.turns;
    if (!view.turns) return;
    showTurning(view);
    showMasks(view);
  } catch (error) {
    byId("how-verdict").textContent = messageOf(error);
    byId("how-panels").hidden = true;
  }
}

export const leave = () => channel.abandon();
