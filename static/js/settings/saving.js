// Changes wait in localStorage until the server has them, so any tab or later page can send them.
// One request is out at a time. It carries all that waits, and names no other setting.

/** @import { Settings } from "./showing.js" */
import { recall, remember } from "../offline/storage.js";
import { csrfToken } from "../shared/csrf.js";
import { paragraph, words } from "../shared/words.js";

/**
 * @typedef {{ player: string, changes: Settings }} Unsaved
 * @typedef {{ text: string, hasFailed?: boolean, isRetrying?: boolean, stored?: Settings }} Progress
 * @typedef {(send: () => Promise<Response>) => Promise<Response>} TakeTurn
 */

const UNSAVED_SETTINGS = "unsaved settings"; // site.js looks for it
const TIMEOUT_MS = 10_000;
const LONGEST_PAUSE_MS = 4000;

/** @type {Unsaved} For a browser whose storage is off or full. */
let held = { player: "", changes: {} };
let isKept = true;
let isSending = false;
let endPause = () => {};
/** @type {((progress: Progress) => void)[]} */
const listeners = [];
/** @type {TakeTurn} */
let takeTurn = (send) => send();

/** @param {(progress: Progress) => void} listener */
export function onProgress(listener) {
  listeners.push(listener);
}

/** @param {Progress} progress */
function report(progress) {
  for (const listener of listeners) listener(progress);
}

/** @type {(how: TakeTurn) => void} For a page that has posts of its own. */
export function shareLine(how) {
  takeTurn = how;
}

/** @returns {Unsaved} */
export function unsaved() {
  try {
    if (isKept) return JSON.parse(localStorage[UNSAVED_SETTINGS] ?? '{"player":"","changes":{}}');
  } catch {
    // What this page holds is all that there is.
  }
  return held;
}

/** @param {Unsaved} waiting */
function keep(waiting) {
  held = waiting;
  try {
    if (Object.keys(waiting.changes).length) {
      localStorage[UNSAVED_SETTINGS] = JSON.stringify(waiting);
    } else localStorage.removeItem(UNSAVED_SETTINGS);
  } catch {
    isKept = false;
  }
}

const isWaiting = () => Object.keys(unsaved().changes).length > 0;

/** @type {(player: string) => Settings} */
export const waitingFor = (player) => (unsaved().player === player ? unsaved().changes : {});

/** @type {(player: string) => Settings} For a page or a form that was kept, and may be old. */
export const lastKnown = (player) => ({ ...recall("kit")?.settings, ...waitingFor(player) });

/** @param {Settings} settings */
function noteForOffline(settings) {
  const kit = recall("kit");
  if (kit) remember("kit", { ...kit, settings: { ...kit.settings, ...settings } });
}

/** @type {(player: string, changes: Settings) => void} */
export function save(player, changes) {
  noteForOffline(changes);
  keep({ player, changes: { ...waitingFor(player), ...changes } });
  report({ text: words("saving") });
  endPause();
  deliver();
}

export async function deliver() {
  if (isSending) return;
  isSending = true;
  for (let failures = 0; isWaiting(); ) {
    const sent = unsaved();
    const { settings, reason } = await post(sent);
    if (settings || reason) {
      forget(sent);
      failures = 0;
      if (reason) report({ text: paragraph(words("not_saved"), reason), hasFailed: true });
      else report({ text: isWaiting() ? words("saving") : words("saved"), stored: settings });
    } else {
      report({ text: words("not_saved_yet"), hasFailed: true, isRetrying: true });
      await pause(++failures);
      if (!isWaiting()) report({ text: "" }); // another tab has had the answer
    }
  }
  isSending = false;
}

/** @param {Unsaved} sent What has changed again since then still waits. */
function forget(sent) {
  const { player, changes } = unsaved();
  if (player !== sent.player) return;
  const newer = Object.entries(changes).filter(([name, value]) => sent.changes[name] !== value);
  keep({ player, changes: Object.fromEntries(newer) });
}

/** @type {(waiting: Unsaved) => Promise<{ settings?: Settings, reason?: string }>} */
async function post({ player, changes }) {
  const body = new URLSearchParams({ player });
  for (const [name, value] of Object.entries(changes)) {
    body.append("only", name);
    body.append(name, String(value));
  }
  const send = () => {
    body.set("csrfmiddlewaretoken", csrfToken());
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    return fetch("/settings/", { method: "POST", body, signal, keepalive: true });
  };
  try {
    return await (await takeTurn(send)).json();
  } catch {
    return {}; // no reply, or one that isn't the settings' own
  }
}

/** @type {(failures: number) => Promise<void>} */
const pause = (failures) =>
  new Promise((resume) => {
    endPause = resume;
    setTimeout(resume, Math.min(LONGEST_PAUSE_MS, 250 * 2 ** failures));
  });

addEventListener("online", () => endPause());
addEventListener("beforeunload", (event) => !isKept && isWaiting() && event.preventDefault());
