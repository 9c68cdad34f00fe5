// Saves the plays that a closed page left waiting, from whichever page is opened next.

/** @import { Backlog } from "./outbox.js" */
import { advance, countSaved, fieldsFor, isPassing, keep, kept, savedIn } from "./outbox.js";

/** @param {string} token against cross-site requests */
export async function deliverAll(token) {
  const onTheTable = document.querySelector("#board [name=game]")?.getAttribute("value");
  for (const [key, backlog] of kept()) {
    if (!backlog.plays.length || backlog.isParked || backlog.saved.game === onTheTable) continue;
    await deliver(key, backlog, token).catch(() => {}); // the next page tries again
  }
}

/** @type {(key: string, sent: Backlog, token: string) => Promise<void>} */
async function deliver(key, sent, token) {
  const reply = await fetch(sent.saved.address, {
    method: "POST",
    headers: { "HX-Request": "true", "X-CSRFToken": token },
    body: new URLSearchParams(fieldsFor(sent)),
  });
  if (isPassing(reply.status)) return;
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  const board = page.getElementById("board");
  const backlog = kept().get(key); // its page may be open still, and playing on
  if (!backlog) return;
  const saved = board && savedIn(board);
  const count = saved && countSaved(backlog, saved);
  if (!saved || !count || (reply.status === 422 && !saved.isOver)) {
    // The game's own table will send them, or say why not.
    keep(key, { ...backlog, isParked: true, needsTelling: reply.status === 403 });
    return;
  }
  const rest = advance(backlog, saved, count);
  keep(key, rest);
  if (rest.plays.length) await deliver(key, rest, token);
  else dispatchEvent(new CustomEvent("courier:saved", { detail: saved.address }));
}
