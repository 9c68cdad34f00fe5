// The table's entry point: wires its buttons to plays, and the game's state to the page around it.

import "./table/snapshot.js";
import "./table/keyboard.js";
import { say } from "./announcer.js";
import { all, board, closest, hear, one, table } from "./board.js";
import { isWaiting } from "./offline/outbox.js";
import { recall } from "./offline/storage.js";
import { closeSheets } from "./shared/sheets.js";
import { words } from "./shared/words.js";
import { briefing } from "./table/briefing.js";
import { celebrate } from "./table/celebration.js";
import { offerGame, warn } from "./table/notices.js";
import { command, playTyped } from "./table/plays.js";
import { pick } from "./table/selection.js";
import { isKept } from "./table/snapshot.js";
import { backlog, isAtRisk, shown } from "./table/state.js";
import { canReachServer, flush, isInDoubt, open, refresh } from "./table/sync.js";

const LAST_TRY_MS = 1000;
let isLeaving = false;

/** @param {HTMLButtonElement} button */
function press({ name, value }) {
  closeSheets();
  pick(null);
  if (name === "plays") for (const move of value.split(" ")) playTyped(move);
  else command(value, name === "confirmed");
}

/** @type {(address: string) => Promise<boolean>} Whether the service worker has a copy to show. */
async function opensOffline(address) {
  const { pathname } = new URL(address, location.href);
  return Boolean(navigator.serviceWorker?.controller && (await caches.match(pathname)));
}

/** The plays that wait are safe in this browser, so they needn't hold up a new deal. */
async function isReadyForNewDeal() {
  const rules = one("#new-game [name=rules]").getAttribute("value");
  if (isAtRisk() || !(await opensOffline(`/offline/table/${rules}/`))) return flush();
  const patience = new Promise((resume) => setTimeout(resume, isInDoubt() ? 0 : LAST_TRY_MS));
  await Promise.race([flush(), patience]);
  return true;
}

/** @type {(form: HTMLFormElement, button: HTMLButtonElement) => Promise<void>} */
async function submitOnceSaved(form, button) {
  closeSheets();
  const canGo = await (form.id === "new-game" ? isReadyForNewDeal() : flush());
  button.classList.remove("busy");
  if (!canGo) return warn(words("form_needs_server"));
  // So that Back returns to this game, though it began on the front page and is yet to be stored.
  if (backlog.plays.length) history.replaceState(null, "", backlog.saved.address);
  await new Promise((resume) => setTimeout(resume)); // a form can't be sent from its own submit
  isLeaving = true;
  form.requestSubmit(button.isConnected ? button : null);
  isLeaving = false;
}

/** Once the game is stored, it has an address of its own. */
function followAddress() {
  const { url } = board.dataset;
  if (!url || location.pathname + location.search === url) return;
  history.replaceState(null, "", url);
  document.getElementById("export")?.setAttribute("href", `${url}export/`);
  for (const link of /** @type {HTMLAnchorElement[]} */ (all("[data-returns]"))) {
    link.search = `?${new URLSearchParams({ next: url })}`;
  }
}

function enableWhatIsPossible() {
  const possible = board.dataset.can?.split(" ") ?? [];
  for (const button of all("[form=board][name=command]", table)) {
    const isPossible = possible.includes(button.getAttribute("value") ?? "");
    button.setAttribute("aria-disabled", String(!isPossible));
  }
}

/** Only the server can say whether an exercise's goal was met. */
const progress = () => ({
  isWon: shown().status === "won" && !(briefing.isExercise && backlog.plays.length),
  hasPlays: backlog.plays.length > 0,
});

async function countWin() {
  if (!briefing.isExercise) localStorage.wins = Number(localStorage.wins ?? 0) + 1;
}

async function settleIn() {
  if ("wins" in localStorage || matchMedia("(display-mode: standalone)").matches)
    await import("./install/at-table.js");
}

/** Not one that the page opened on, or that it learns was made elsewhere. */
function celebrateWinsMadeHere() {
  let before = progress();
  hear("swapped", () => {
    const now = progress();
    if (now.isWon && !before.isWon && (now.hasPlays || before.hasPlays)) {
      celebrate();
      import("./table/perfect.js").then((each) => each.celebrateIfPerfect()).catch(() => {});
      countWin().catch(() => {});
    }
    before = now;
  });
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const button = /** @type {HTMLButtonElement} */ (event.submitter);
  if (form.matches("#board, #ask")) {
    event.preventDefault();
    if (!button.matches("[name=pick], [aria-disabled=true]")) press(button);
  } else if (form.method === "post" && !isLeaving && (isWaiting(backlog) || isInDoubt())) {
    event.preventDefault();
    submitOnceSaved(form, button);
  }
});

/** @param {string} address Leaving with no connection would put the game out of reach. */
async function visit(address) {
  closeSheets();
  if ((await opensOffline(address)) || (await canReachServer())) return location.assign(address);
  const keeper = recall("kit") && !isAtRisk() && (await import("./offline/table.js"));
  // The offline page leads to those, as the page that was wanted might have.
  if (keeper && (await keeper.keepsAnotherRankedGame())) {
    const { pathname, search } = new URL(address);
    location.assign(`/offline/?${new URLSearchParams({ next: pathname + search, failed: "" })}`);
  } else warn(words("page_needs_server"));
}

document.addEventListener("click", (event) => {
  const link = closest(event.target, "a[href^='/']");
  const staysHere = event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!(link instanceof HTMLAnchorElement) || staysHere || !isInDoubt()) return;
  event.preventDefault();
  visit(link.href);
});
addEventListener("settings:failed", (event) => {
  event.preventDefault();
  visit(/** @type {CustomEvent} */ (event).detail);
});

table.addEventListener("htmx:afterSettle", ({ target }) => {
  const review = closest(target, ".review, #par");
  if (review === target) say(review?.textContent ?? "");
});
addEventListener("background-save:done", (event) => {
  const games = /** @type {CustomEvent} */ (event).detail;
  const count = games.length;
  const news = words(count === 1 ? "other_game_saved" : "other_games_saved", { count });
  offerGame(news, games.at(-1).address);
});
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
document.addEventListener("visibilitychange", () => document.hidden || refresh());

hear("swapped", enableWhatIsPossible);
open();
if (isKept) {
  followAddress(); // it is kept under that one from now on
  refresh();
}
celebrateWinsMadeHere();
// After the first swap, so that a page keeps the address that it was opened by until it is played.
hear("swapped", followAddress);
table.dataset.ready = "";
settleIn().catch(() => {});
