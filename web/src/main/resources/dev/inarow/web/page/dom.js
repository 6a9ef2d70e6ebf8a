// Small helpers for the page. Text only ever goes in as text nodes, never as markup.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${selector}`);
  return found;
}

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/** @param {string} selector */
export const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);

/** @param {string} selector */
export const controls = (selector) =>
  all(`${selector} [name]`).filter((each) => each instanceof HTMLInputElement || each instanceof HTMLSelectElement);

/**
 * @template {Element} T
 * @param {T} element
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @param {string} label
 * @param {() => void} action
 */
export function button(label, action) {
  const element = html("button", { type: "button" }, label);
  element.addEventListener("click", action);
  return element;
}

/**
 * Wires a slider to the buttons on either side of it.
 * @param {string} id
 * @param {(value: number) => void} changed
 */
export function stepper(id, changed) {
  const slider = find(`#${id}`, HTMLInputElement);
  slider.addEventListener("input", () => changed(slider.valueAsNumber));
  for (const [suffix, step] of Object.entries({ back: -1, on: 1 })) {
    byId(`${id}-${suffix}`).addEventListener("click", () => {
      slider.valueAsNumber += step;
      changed(slider.valueAsNumber);
    });
  }
  return slider;
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 * @param {boolean} error
 */
export function headline(element, text, error = false) {
  element.textContent = text;
  element.classList.toggle("error", error);
}
