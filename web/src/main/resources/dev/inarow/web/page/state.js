// The page's state lives in the address, after the #, so a link or a reload brings it back.

/** Longer text stays on the page, but would make an address that browsers refuse. */
const MAX_SHARED = 20000;

let state = new URLSearchParams(location.hash.slice(1));

/**
 * @param {string} name
 * @param {string} otherwise
 */
export const get = (name, otherwise = "") => state.get(name) ?? otherwise;

/** @param {Record<string, string | null>} changes Null removes a value. */
export function set(changes) {
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) state.delete(name);
    else state.set(name, value);
  }
  const shared = new URLSearchParams([...state].filter(([, value]) => value.length <= MAX_SHARED));
  history.replaceState(null, "", `#${shared}`);
}

/** @param {() => void} changed Called when the user, not the page, changes the address. */
export function onNavigate(changed) {
  addEventListener("hashchange", () => {
    state = new URLSearchParams(location.hash.slice(1));
    changed();
  });
}
