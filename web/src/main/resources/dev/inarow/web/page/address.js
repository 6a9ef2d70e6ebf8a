// Turns the state into an address and back. A value too long for one is kept in this browser, and the address has its key.

const MAX_IN_ADDRESS = 20000;
const MAX_KEPT_CHARS = 50e6;
const MAX_REMEMBERED = 20;
const KEPT = "kept-";
const STORE = "kept";

/** The latest kept values, by key. @type {Map<string, string>} */
const remembered = new Map();

/** @param {string} value */
export const fitsAddress = (value) => value.length <= MAX_IN_ADDRESS;

/**
 * @param {Map<string, string>} state
 * @param {(message: string) => void} notKept
 */
export function pack(state, notKept) {
  const pairs = [...state].map(([name, value]) =>
    fitsAddress(value) ? [name, value] : [KEPT + name, keep(value, notKept)],
  );
  return new URLSearchParams(pairs).toString();
}

/**
 * A value that this browser does not have stays as its key, under `kept-` and its name.
 * @param {string} address
 */
export async function unpack(address) {
  /** @type {Map<string, string>} */
  const state = new Map();
  for (const [name, value] of new URLSearchParams(address)) {
    const kept = name.startsWith(KEPT) ? await recall(value) : undefined;
    state.set(kept === undefined ? name : name.slice(KEPT.length), kept ?? value);
  }
  return state;
}

/**
 * @param {string} value
 * @param {(message: string) => void} notKept
 */
function keep(value, notKept) {
  for (const [key, known] of remembered) if (known === value) return key;
  // Keys sort by age and tell the size, which is all that making room needs.
  const key = `${Date.now()}-${value.length}-${Math.random().toString(36).slice(2, 8)}`;
  remember(key, value);
  put(key, value).catch(() =>
    notKept("This input is too long for the address, and the browser would not store it, so a reload will lose it."),
  );
  return key;
}

/**
 * @param {string} key
 * @param {string} value
 */
function remember(key, value) {
  remembered.set(key, value);
  for (const old of [...remembered.keys()].slice(0, -MAX_REMEMBERED)) remembered.delete(old);
}

/**
 * @param {string} key
 * @param {string} value
 */
async function put(key, value) {
  const store = await open("readwrite");
  store.put(value, key);
  let chars = 0;
  for (const newer of (await done(store.getAllKeys())).reverse()) {
    chars += Number(String(newer).split("-")[1]);
    if (chars > MAX_KEPT_CHARS) store.delete(newer);
  }
  await new Promise((resolve, reject) => Object.assign(store.transaction, { oncomplete: resolve, onabort: reject }));
}

/**
 * @param {string} key
 * @returns {Promise<string | undefined>}
 */
async function recall(key) {
  const value =
    remembered.get(key) ??
    (await open("readonly")
      .then((store) => done(store.get(key)))
      .catch(() => undefined));
  if (value !== undefined) remember(key, value);
  return value;
}

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @param {IDBTransactionMode} mode */
async function open(mode) {
  if (!database) {
    const request = indexedDB.open("inarow");
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    database = done(request);
  }
  return (await database).transaction(STORE, mode).objectStore(STORE);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
