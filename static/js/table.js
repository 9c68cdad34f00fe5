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

function showWhatIsPossible() {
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
  send({ refresh: true, always: true });
});

hear("say", say);
table.addEventListener("htmx:afterSettle", ({ target }) => target.matches(".review") && say(target.textContent));
hear("rearranged", (moved) => moved && sound.land());
hear("replied", (status) => status === 422 && sound.refuse());
hear("swapped", (swap) => {
  if (board.dataset.url && location.pathname + location.search !== board.dataset.url) {
    history.replaceState(null, "", board.dataset.url);
  }
  for (const toast of table.querySelectorAll(".passing")) toast.remove();
  showWhatIsPossible();
  if (board.dataset.said) say(board.dataset.said);
  const hint = board.querySelector(".toast[data-hint]");
  if (hint) say(hint.textContent);
  const panel = board.querySelector(".panel");
  if (panel) presentPanel(panel, swap);
});

// A refusal has been read by the time the player reaches for another card.
board.addEventListener("pointerdown", () => {
  for (const toast of table.querySelectorAll(".toast[role=alert]")) toast.remove();
});

addEventListener("pageshow", ({ persisted }) => persisted && refresh());
document.addEventListener("visibilitychange", () => document.hidden || refresh());
keepOneStop();
showWhatIsPossible();
