// Switches between the three views.

import { all, byId } from "./dom.js";
import * as how from "./how.js";
import * as judge from "./judge.js";
import * as play from "./play.js";
import { get, onNavigate, set } from "./state.js";

const views = new Map(Object.entries({ judge, how, play }));

function show() {
  const current = views.has(get("view")) ? get("view") : "judge";
  for (const [name, view] of views) {
    byId(name).hidden = name !== current;
    view.leave();
  }
  for (const tab of all("nav button")) tab.ariaCurrent = String(tab.dataset.view === current);
  views.get(current)?.enter();
}

for (const tab of all("nav button")) {
  tab.addEventListener("click", () => {
    set({ view: tab.dataset.view ?? null });
    show();
  });
}
onNavigate(show);
show();
