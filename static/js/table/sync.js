// The line to the server. One request is out at a time, and it carries every play that waits.
// Sending again is always safe: the version lets the server apply a post at most once.

import { board, one, table } from "../board.js";
import { fieldsFor, isPassing, isWaiting, keep, kept } from "../offline/outbox.js";
import { serverAnswers, watchForHang } from "../offline/reachability.js";
import { recall } from "../offline/storage.js";
import { readMove } from "../prediction/game.js";
import { csrfToken } from "../shared/csrf.js";
import { paragraph, words } from "../shared/words.js";
import { readClock } from "./clock.js";
import { bringBack, warn } from "./notices.js";
/** @import { Loss } from "./state.js" */
import { backlog, catchUp, clearOwed, isAtRisk, isOver, resume } from "./state.js";
import { onReply } from "./swap.js";

/** @typedef {{ status: number, next: HTMLElement | null, reason: string }} Reply */

const SLOW_MS = 600;
const TIMEOUT_MS = 8000;
const SOLVER_TIMEOUT_MS = 180000;
const LONGEST_PAUSE_MS = 4000;
const mark = one("#link");
let restingMark = "";

/** @type {{ confirm: string } | null} */
let hint = null;
let isStale = false;
let isSending = false;
let isThinking = false;
let isCutOff = false;
let hasHung = false;
let isGone = false;
let timeout = TIMEOUT_MS;
let endPause = () => {};
/** @type {Promise<unknown> | null} */
let otherPost = null;
/** @type {((isReachable: boolean) => void)[]} */
const listeners = [];

/** Start from what earlier pages left waiting. */
export function open() {
  reportAnyLoss(resume());
  reportAnothersPlays();
  work();
}

/** A deal's address is everyone's. They are kept, in case their player signs in again. */
function reportAnothersPlays() {
  for (const [key, left] of kept()) {
    if (!left.needsTelling || left.saved.address !== backlog.saved.address) continue;
    keep(key, { ...left, needsTelling: false });
    warn(words("anothers_plays"), { isGrave: true });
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

/** @param {Promise<unknown>} post must reach the server before any more plays do */
export function holdPlaysFor(post) {
  otherPost = post.catch(() => {}).then(() => (otherPost = null));
}

/** A reason to ask the server before leaving the table, and never a reason to stay. */
export const isInDoubt = () => isCutOff || !navigator.onLine;

/** @returns {Promise<boolean>} */
export async function canReachServer() {
  isCutOff = !(await serverAnswers(TIMEOUT_MS));
  if (!isCutOff) endPause();
  return !isCutOff;
}

/** @type {() => Promise<boolean>} Tries once more to save. False if the server can't be reached. */
export async function flush() {
  if (isInDoubt() && !(await canReachServer())) return false;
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
  isGone = false;
  const slow = setTimeout(
    () => (mark.textContent ||= backlog.plays[0] ? words("saving") : ""),
    SLOW_MS,
  );
  try {
    for (let failures = 0; !isGone && (isWaiting(backlog) || hint || isStale); ) {
      let isAnswered = true;
      if (otherPost) await otherPost;
      else if (isWaiting(backlog)) isAnswered = await sendPlays();
      else if (hint) await fetchHint(hint);
      else isAnswered = await fetchBoard();
      failures = isAnswered ? 0 : failures + 1;
      if (failures && !hasHung && !isGone) await pause(failures);
      else if (failures > 1) answerListeners(!isCutOff); // nobody waits for ever on hung posts
    }
  } finally {
    clearTimeout(slow);
    mark.textContent = isGone ? words("gone") : restingMark;
    isSending = false;
  }
  answerListeners(true);
}

/** @param {boolean} isReachable */
function answerListeners(isReachable) {
  for (const listener of listeners.splice(0)) listener(isReachable);
}

/** Returns whether the server answered for them, one way or the other. */
async function sendPlays() {
  const fields = fieldsFor(backlog);
  if (fields.age) fields.age = String(readClock());
  const { status, next, reason } = await request("POST", fields, timeout);
  if (next && fields.agreed) {
    clearOwed();
    adopt(next);
    return true;
  }
  if (next) {
    mark.textContent &&= words("saving");
    const isProvedLost = Boolean(next.querySelector("[data-hint=unwinnable]"));
    const loss = catchUp(next, status === 422);
    if (isProvedLost) passOnWarning();
    // The server saw the game otherwise, and only a whole board has the logs to undo by.
    isStale = loss.hasMovedOn && status === 200;
    if (!next.querySelector("[data-notice=question]")) reportAnyLoss(loss, reason);
    return true;
  }
  if (status < 400 || isPassing(status)) {
    const why = whyUnsaved(status);
    if (mark.textContent !== why) mark.textContent = why; // or each try would be read aloud
    return false;
  }
  // Turned away. If the table is still ours they can never be saved; if not, they wait for that.
  const token = csrfToken();
  const ours = await request("GET", {}, timeout);
  if (ours.next && csrfToken() !== token) return true; // only the token had gone: send them again
  const cause = reason || words("turned_away");
  if (ours.next && fields.agreed) clearOwed();
  if (ours.next) reportLoss(cause, catchUp(ours.next, true).lost);
  else mark.textContent = paragraph(cause, words("unsaved"));
  return Boolean(ours.next);
}

/** @param {number} status */
function whyUnsaved(status) {
  if (status >= 429 || hasHung) return words("unsaved_as_busy");
  // Nothing hangs on when it arrives, and the site opens here in the meantime.
  const canWait = !board.matches("[data-ranked], [data-wall-clock]") && !isAtRisk();
  return canWait && recall("kit") ? words("kept_here") : words("unsaved_as_cut_off");
}

/** The coach's panel is for a position that has gone, but no move onward undoes a loss. */
function passOnWarning() {
  const { plays } = backlog;
  if (plays.length && plays.every(({ word }) => readMove(word))) {
    warn(words("already_lost"));
  }
}

/** @param {{ confirm: string }} asked */
async function fetchHint(asked) {
  const { version, after } = backlog.saved;
  const thinking = setTimeout(() => (mark.textContent = words("thinking")), SLOW_MS / 3);
  const fields = { ...asked, command: "hint", version: String(version), after };
  isThinking = true;
  const { status, next, reason } = await request("POST", fields, SOLVER_TIMEOUT_MS);
  isThinking = false;
  clearTimeout(thinking);
  mark.textContent = backlog.plays.length ? words("saving") : restingMark;
  const isWanted = hint === asked;
  if (isWanted) {
    hint = null;
    bringBack();
  }
  if (next) adopt(next);
  else isStale = true; // the server may have given it all the same, at its cost
  if (isWanted && status !== 200 && (reason || !next)) warn(reason || words("hint_needs_server"));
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
  reportAnyLoss(catchUp(next, false));
}

/** @type {(loss: Loss, refusal?: string) => void} */
function reportAnyLoss({ lost, hasMovedOn, wentBack }, refusal = words("moved_on")) {
  const cause = wentBack ? words("went_back") : hasMovedOn ? words("moved_on") : refusal;
  if (lost) reportLoss(cause, lost);
}

/** @type {(cause: string, lost: number) => void} */
function reportLoss(cause, lost) {
  const plays = words(lost === 1 ? "move_left_out" : "moves_left_out", { count: lost });
  const cost = backlog.owed?.length ? words("cost_stands") : "";
  warn(lost ? paragraph(cause, plays, cost) : cause, { isGrave: true });
}

/** @param {number} failures in a row */
async function pause(failures) {
  answerListeners(!isCutOff);
  if (hint) warn(words("hint_needs_server"));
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
  hasHung = false;
  if (!isThinking) {
    watchForHang(listening.signal, () => {
      hasHung = true;
      htmx.trigger(table, "htmx:abort");
    });
  }
  await htmx.ajax(method, backlog.saved.address, options).catch(() => {});
  listening.abort();
  isCutOff = !reply.status || isPassing(reply.status);
  isGone = reply.status === 404;
  if (reply.status) timeout = TIMEOUT_MS;
  return reply;
}

addEventListener("online", () => endPause());
addEventListener("beforeunload", (event) => isAtRisk() && event.preventDefault());

/** @param {string} text for the mark of unsaved plays to show while it has none of its own */
export function restMarkOn(text) {
  if (mark.textContent === restingMark) mark.textContent = text;
  restingMark = text;
}
