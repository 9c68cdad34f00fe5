// The line to the server. One request is out at a time, and it carries every play that waits.
// Sending again is always safe: the version lets the server apply a post at most once.

import { backlog, catchUp, isAtRisk, isOver, resume } from "./ahead.js";
import { board, one, table } from "./board.js";
import { bringBack, warn } from "./notices.js";
import { fieldsFor, isPassing, keep, kept } from "./outbox.js";
import { readMove } from "./prediction/game.js";
import { count } from "./prediction/words.js";
import { csrfToken } from "./site.js";
import { onReply } from "./swap.js";

/** @typedef {{ status: number, next: HTMLElement | null, reason: string }} Reply */

const SLOW_MS = 600;
const TIMEOUT_MS = 8000;
const SOLVER_TIMEOUT_MS = 180000;
const LONGEST_PAUSE_MS = 4000;
const MOVED_ON = "This game moved on in another tab or on another device.";
const mark = one("#link");

/** @type {{ confirm: string } | null} */
let hint = null;
let isStale = false;
let isSending = false;
let isThinking = false;
let isCutOff = false;
let timeout = TIMEOUT_MS;
let endPause = () => {};
/** @type {((isReachable: boolean) => void)[]} */
const listeners = [];

/** Start from what earlier pages left waiting. */
export function open() {
  const lost = resume();
  if (lost) reportLoss(MOVED_ON, lost);
  reportAnothersPlays();
  work();
}

/** A deal's address is everyone's. They are kept, in case their player signs in again. */
function reportAnothersPlays() {
  for (const [key, left] of kept()) {
    if (!left.needsTelling || left.saved.address !== backlog.saved.address) continue;
    keep(key, { ...left, needsTelling: false });
    warn("Moves made here before you signed in or out couldn't be saved.", { isGrave: true });
  }
}

/** After each play. A hint was for the position before, and must not hold this one up. */
export function save() {
  hint = null;
  if (isThinking) htmx.trigger(table, "htmx:abort");
  setTimeout(work); // once the cards have set off
}

/** @param {boolean} isAgreed to at whatever it costs */
export function askForHint(isAgreed) {
  hint = { confirm: isAgreed ? "yes" : "" };
  endPause();
  work();
}

/** Catch up with plays made in another tab or on another device. */
export function refresh() {
  isStale ||= !isOver();
  endPause();
  work();
}

/** @type {() => Promise<boolean>} Tries once more to save. False if the server can't be reached. */
export function flush() {
  if (!navigator.onLine) return Promise.resolve(false);
  if (isThinking) save();
  endPause();
  return new Promise((resolve) => {
    listeners.push(resolve);
    work();
  });
}

async function work() {
  if (isSending) return;
  isSending = true;
  const slow = setTimeout(() => (mark.textContent ||= backlog.plays[0] ? "Saving…" : ""), SLOW_MS);
  try {
    for (let failures = 0; backlog.plays.length || hint || isStale; ) {
      let isAnswered = true;
      if (backlog.plays.length) isAnswered = await sendPlays();
      else if (hint) await fetchHint(hint);
      else isAnswered = await fetchBoard();
      failures = isAnswered ? 0 : failures + 1;
      if (failures) await pause(failures);
    }
  } finally {
    clearTimeout(slow);
    mark.textContent = "";
    isSending = false;
  }
  for (const listener of listeners.splice(0)) listener(true);
}

/** Returns whether the server answered for them, one way or the other. */
async function sendPlays() {
  const { status, next, reason } = await request("POST", fieldsFor(backlog), timeout);
  if (next) {
    mark.textContent &&= "Saving…";
    const isProvedLost = Boolean(next.querySelector("[data-hint=unwinnable]"));
    const { lost, hasMovedOn } = catchUp(next, status === 422);
    if (isProvedLost) passOnWarning();
    // The server saw the game otherwise, and only a whole board has the logs to undo by.
    isStale = hasMovedOn && status === 200;
    if (lost && !next.querySelector("[data-notice=question]")) {
      reportLoss(hasMovedOn ? MOVED_ON : reason, lost);
    }
    return true;
  }
  if (status < 400 || isPassing(status)) {
    const cause = status >= 429 ? "Our server is busy." : "No connection.";
    mark.textContent = `${cause} Your game isn't saved yet.`;
    return false;
  }
  // Turned away. If the table is still ours they can never be saved; if not, they wait for that.
  const token = csrfToken();
  const ours = await request("GET", {}, timeout);
  if (ours.next && csrfToken() !== token) return true; // only the token had gone: send them again
  const cause = reason || "The server refused that.";
  if (ours.next) reportLoss(cause, catchUp(ours.next, true).lost);
  else mark.textContent = `${cause} Your game isn't saved yet.`;
  return Boolean(ours.next);
}

/** The coach's panel is for a position that has gone, but no move onward undoes a loss. */
function passOnWarning() {
  const { plays } = backlog;
  if (plays.length && plays.every(({ word }) => readMove(word))) {
    warn("This game can't be won from here. Stop a moment to see why.");
  }
}

/** @param {{ confirm: string }} asked */
async function fetchHint(asked) {
  const { version, after } = backlog.saved;
  const thinking = setTimeout(() => (mark.textContent = "Thinking…"), SLOW_MS / 3);
  const fields = { ...asked, command: "hint", version: String(version), after };
  isThinking = true;
  const { status, next, reason } = await request("POST", fields, SOLVER_TIMEOUT_MS);
  isThinking = false;
  clearTimeout(thinking);
  mark.textContent = backlog.plays.length ? "Saving…" : "";
  const isWanted = hint === asked;
  if (isWanted) {
    hint = null;
    bringBack();
  }
  if (next) adopt(next);
  else isStale = true; // the server may have given it all the same, at its cost
  if (isWanted && status !== 200 && (reason || !next)) warn(reason || "A hint needs a connection.");
}

/** Returns whether the server answered. */
async function fetchBoard() {
  const { status, next } = await request("GET", {}, timeout);
  isStale = !status || isPassing(status);
  if (next) adopt(next);
  return !isStale;
}

/** @param {HTMLElement} next */
function adopt(next) {
  const { lost } = catchUp(next, false);
  if (lost) reportLoss(MOVED_ON, lost);
}

/** @type {(cause: string, lost: number) => void} */
function reportLoss(cause, lost) {
  const plays = lost === 1 ? "move here was" : `${count(lost, "move")} here were`;
  warn(lost ? `${cause} Your last ${plays} left out.` : cause, { isGrave: true });
}

/** @param {number} failures in a row */
async function pause(failures) {
  for (const listener of listeners.splice(0)) listener(!isCutOff);
  if (hint) warn("A hint needs a connection.");
  hint = null;
  await new Promise((resolve) => {
    endPause = () => resolve(null);
    setTimeout(resolve, Math.min(LONGEST_PAUSE_MS, 200 * 2 ** failures));
  });
}

/** @type {(method: string, fields: Record<string, string>, wait: number) => Promise<Reply>} */
async function request(method, fields, wait) {
  /** @type {Reply} */
  const reply = { status: 0, next: null, reason: "" };
  const listening = new AbortController();
  /** @type {(name: string, listener: (detail: HtmxDetail) => void) => void} */
  const on = (name, listener) =>
    table.addEventListener(
      name,
      (event) => {
        const { detail } = /** @type {CustomEvent<HtmxDetail>} */ (event);
        if (detail.target === board) listener(detail);
      },
      { signal: listening.signal },
    );
  on("htmx:configRequest", (detail) => {
    detail.timeout = wait;
  });
  on("htmx:beforeSwap", (detail) => {
    reply.status = detail.xhr.status;
    Object.assign(detail, { shouldSwap: true, isError: false });
  });
  // A link that is slower than our patience must get through in the end.
  on("htmx:timeout", () => (timeout = Math.min(2 * timeout, 8 * TIMEOUT_MS)));
  onReply((fragment) => {
    reply.next = fragment.getElementById("board");
    const alert = fragment.querySelector("[role=alert]:not([data-notice=question] *)");
    reply.reason = alert?.textContent ?? "";
  });
  const values = method === "POST" ? { ...fields, csrfmiddlewaretoken: csrfToken() } : fields;
  const options = { source: table, target: board, swap: "board ignoreTitle:true", values };
  await htmx.ajax(method, backlog.saved.address, options).catch(() => {});
  listening.abort();
  isCutOff = !reply.status || isPassing(reply.status);
  if (reply.status) timeout = TIMEOUT_MS;
  return reply;
}

addEventListener("online", () => endPause());
addEventListener("beforeunload", (event) => isAtRisk() && event.preventDefault());
