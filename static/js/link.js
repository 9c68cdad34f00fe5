// The line to the server: gestures go one at a time, in order, and none is sent twice to effect.

import { board, isOver, table, tell, version } from "./board.js";
import { watchedMs } from "./clock.js";
import { begin, preview } from "./gestures.js";
import { rearrange, release } from "./motion.js";
import { csrfToken } from "./site.js";

const SLOW_MS = 900;
const TIMEOUT_MS = 8000;
const SOLVER_TIMEOUT_MS = 180000;
const status = document.getElementById("link");
const queue = [];
let sending = false;
let unsaved = false;
let retryNow = () => {};

export const isBusy = () => sending;

export function send(gesture) {
  if (sending) preview(gesture);
  queue.push(gesture);
  if (!sending) drain();
}

/** Catch up with moves made in another tab or on another device. */
export function refresh() {
  if (!sending && !isOver()) send({ refresh: true });
}

async function drain() {
  sending = true;
  board.ariaBusy = "true";
  try {
    while (queue.length) {
      if (isOver()) return forget();
      const gesture = queue.shift();
      if (gesture.refresh) {
        await request("GET", {}, TIMEOUT_MS, { onlyIfChanged: !gesture.url, url: gesture.url });
        continue;
      }
      const fields = begin(gesture);
      // What was queued behind a refusal was meant for a board that never came to be.
      if (fields && !(await deliver(fields))) forget();
    }
  } finally {
    sending = false;
    board.ariaBusy = "false";
  }
}

function forget() {
  const dropped = queue.splice(0);
  const held = dropped.flatMap((gesture) => gesture.held ?? []);
  const reason = board.querySelector(".toast[role=alert]");
  if (dropped.length) reason?.append(` What you played after it (${dropped.length} more) was left out.`);
  if (held.length) rearrange(() => release(held));
}

async function deliver(fields) {
  const thinking = fields.command === "hint";
  const values = { ...Object.fromEntries(new FormData(board)), ...fields, watched: watchedMs() };
  delete values.picked;
  const sent = version();
  const slow = setTimeout(report, thinking ? 200 : SLOW_MS, thinking ? "Thinking…" : "Saving your move…");
  let reply;
  // Sending again is safe: the version lets the server apply it at most once.
  for (let attempt = 0; ; attempt++) {
    values.csrfmiddlewaretoken = csrfToken() ?? values.csrfmiddlewaretoken;
    reply = await request("POST", values, thinking ? SOLVER_TIMEOUT_MS : TIMEOUT_MS, { retried: attempt > 0 });
    clearTimeout(slow);
    // An outage passes. A fault in the server would only happen again.
    if (reply.isBoard || (reply.status && reply.status < 500) || (reply.status === 500 && attempt >= 2)) break;
    unsaved = true;
    const cause = reply.status ? "The server can't save just now." : "Connection lost.";
    report(`${cause} Your last move isn't saved yet. Trying again…`);
    await pause(Math.min(5000, 400 * 2 ** attempt));
  }
  unsaved = false;
  report("");
  if (!reply.isBoard) await recover(reply);
  return reply.status === 200 || (reply.alreadyApplied && version() === sent + 1);
}

/** The server turned the request away with no board, so ours may be ahead of it. */
async function recover(reply) {
  const page = new DOMParser().parseFromString(reply.text, "text/html");
  const reason = page.querySelector("[role=alert]")?.textContent ?? "The server refused that.";
  const { isBoard } = await request("GET", {}, TIMEOUT_MS);
  report(isBoard ? reason : `${reason} Your last move wasn't saved: reload the page.`, false);
}

async function request(method, values, timeout, { onlyIfChanged, retried, url = board.getAttribute("action") } = {}) {
  const reply = { status: 0 };
  const inspect = ({ detail }) => {
    if (detail.target !== board) return;
    const { status, responseText: text } = detail.xhr;
    const next = new DOMParser().parseFromString(onlyIfChanged || retried ? text : "", "text/html");
    const nextBoard = next.getElementById("board");
    Object.assign(reply, { status, text, isBoard: text.includes('<form id="board"') });
    // An earlier try got through and only its reply was lost: no cause for alarm.
    if (status === 409 && nextBoard && "repeat" in nextBoard.dataset) {
      reply.alreadyApplied = true;
      nextBoard.querySelector("[role=alert]").remove();
      detail.serverResponse = nextBoard.outerHTML;
    }
    const unchanged = onlyIfChanged && Number(nextBoard?.elements.version.value) === version();
    detail.shouldSwap = reply.isBoard && !unchanged;
    detail.isError = false;
  };
  table.addEventListener("htmx:beforeSwap", inspect);
  table.setAttribute("hx-request", JSON.stringify({ timeout }));
  try {
    await htmx.ajax(method, url, { source: table, target: board, swap: "board", values });
  } catch {
    // No reply: the status stays 0.
  }
  table.removeEventListener("htmx:beforeSwap", inspect);
  table.removeAttribute("hx-request");
  tell("replied", reply.status);
  return reply;
}

function report(text, waiting = true) {
  status.textContent = text;
  status.classList.toggle("busy", Boolean(text) && waiting);
}

function pause(ms) {
  return new Promise((resume) => {
    retryNow = resume;
    setTimeout(resume, ms);
  });
}

addEventListener("online", () => retryNow());
addEventListener("beforeunload", (event) => {
  if (unsaved || queue.length) event.preventDefault();
});
