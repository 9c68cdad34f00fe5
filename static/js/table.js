// The table: wires input to the server, and the server's replies to the player.

import "./swap.js";
import "./pointer.js";
import "./keyboard.js";
import { say } from "./announcer.js";
import { board, hear, table } from "./board.js";
import { celebrate } from "./celebration.js";
import { keepOneStop } from "./focus.js";
import { isBusy, refresh, send } from "./link.js";
import { pick } from "./selection.js";
import * as sound from "./sound.js";

const READING_MS = 700;

function showWhatIsPossible() {
  for (const button of table.querySelectorAll("[data-when]")) {
    button.hidden = (button.dataset.when === "ranked") !== "ranked" in board.dataset;
  }
  const possible = board.dataset.can.split(" ");
  for (const button of table.querySelectorAll("[form=board][name=command]")) {
    button.ariaDisabled = String(!possible.includes(button.value));
  }
}

function presentPanel(panel, { before, duration }) {
  if (board.dataset.status === "won" && before.status !== "won") {
    panel.animate([{ opacity: 0 }, { opacity: 0 }], duration);
    setTimeout(() => {
      celebrate();
      sound.fanfare();
    }, duration);
  }
  // The second half of a double click must not answer a question that the first half raised.
  const yes = panel.querySelector("[name=confirmed]");
  if (yes) {
    yes.disabled = true;
    setTimeout(() => (yes.disabled = false), READING_MS);
  }
  // The panel, not a button in it: a stray key must not choose for the player.
  panel.focus({ preventScroll: true });
  say([...panel.querySelectorAll("h2, p:not([role]), dl")].map((part) => part.textContent).join(" "));
}

board.addEventListener("submit", (event) => {
  event.preventDefault();
  const { submitter } = event;
  if (!["command", "confirmed"].includes(submitter?.name) || (submitter.ariaDisabled === "true" && !isBusy())) return;
  submitter.closest("[popover]")?.hidePopover();
  pick(null);
  send({ fields: { command: submitter.value, ...(submitter.name === "confirmed" && { confirm: "yes" }) } });
});

board.addEventListener("click", (event) => {
  if (!event.target.matches("[data-dismiss]")) return;
  event.preventDefault();
  send({ refresh: true, url: event.target.href });
});

hear("say", say);
table.addEventListener("htmx:afterSettle", ({ target }) => target.matches(".review") && say(target.textContent));
hear("rearranged", (moved) => moved && sound.land());
hear("replied", (status) => status === 422 && sound.refuse());
hear("swapped", (swap) => {
  if (board.dataset.url && location.pathname + location.search !== board.dataset.url) {
    history.replaceState(null, "", board.dataset.url);
  }
  const link = document.getElementById("export");
  if (link && board.dataset.url) {
    link.href = `${board.dataset.url}export/`;
    link.parentElement.hidden = false;
  }
  for (const toast of table.querySelectorAll(".passing")) toast.remove();
  showWhatIsPossible();
  if (board.dataset.said) say(board.dataset.said);
  const hint = board.querySelector(".toast[data-hint]");
  if (hint) say(hint.textContent);
  const panel = board.querySelector(".panel");
  if (panel) presentPanel(panel, swap);
});

// When moves come faster than a refusal can be read, it stays up after the board has moved on.
let refusedAt = -Infinity;
hear("replied", (status) => status === 422 && (refusedAt = performance.now()));
hear("swapping", () => {
  const refusal = board.querySelector(".toast[role=alert]");
  if (!refusal || performance.now() - refusedAt > READING_MS) return;
  refusal.removeAttribute("role");
  table.querySelector(".overlay").prepend(refusal);
  setTimeout(() => refusal.remove(), 4000);
});

// A refusal has been read by the time the player reaches for another card.
board.addEventListener("pointerdown", () => {
  for (const toast of table.querySelectorAll(".toast[role=alert]")) toast.remove();
});

addEventListener("pageshow", ({ persisted }) => persisted && refresh());
document.addEventListener("visibilitychange", () => document.hidden || refresh());
keepOneStop();
showWhatIsPossible();
