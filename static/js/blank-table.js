// Deals on the blank table, before table.js starts. From then on it is a table like any other,
// whose game has yet to be stored.

/** @import { Kit, Stocked } from "./offline/storage.js" */
import { all, board, one } from "./board.js";
import { layOut, takeFrom } from "./offline/stock.js";
import { recall, remember } from "./offline/storage.js";
import { words } from "./shared/words.js";
import { briefing, facts } from "./table/briefing.js";
import { draw, gameOn } from "./table/drawing.js";
import { offerGame, warn } from "./table/notices.js";

const newGame = /** @type {HTMLFormElement} */ (one("#new-game"));
const rules = one("[name=rules]", newGame).getAttribute("value") ?? "";
const query = new URLSearchParams(location.search);
const [, numberInPath, codeInPath] = location.pathname.match(/\/(\d+)\/(?:(0\w+)\/)?$/) ?? [];

/** @type {(kit: Kit) => { deal: Stocked, isByNumber: boolean, apology?: string }} */
function choose(kit) {
  const { places, stock } = kit.games[rules];
  kit.difficulty = query.get("difficulty") ?? kit.difficulty;
  const asked = query.has("difficulty") ? null : (numberInPath ?? query.get("number"));
  const instead = (apology = "") => ({
    deal: takeFrom(stock, kit.difficulty),
    isByNumber: false,
    apology,
  });
  if (!asked) return instead();
  const digits = asked.normalize("NFKC").match(/^\D*?(\d+|\d{1,3}(?:[,._' ]\d{3})+)\s*$/)?.[1];
  const number = Number(digits?.replace(/\D/g, ""));
  if (!(number >= 1 && number <= kit.lastNumber)) {
    return instead(words("no_such_deal", { last: kit.lastNumber }));
  }
  const stocked = stock.find((deal) => deal.number === number);
  if (!stocked && !places.length) return instead(words("deal_needs_server"));
  return { deal: stocked ?? { number, grade: "" }, isByNumber: !codeInPath || query.has("by") };
}

/** The server keeps to other letters for the codes that it makes. */
function drawCode() {
  const digits = [...crypto.getRandomValues(new Uint8Array(13))].map((n) => (n % 32).toString(32));
  return `0${digits.join("")}`;
}

/** @type {(deal: Stocked, places: string[]) => void} */
function layOutCards({ number, grade, facts: own, base = "" }, places) {
  Object.assign(facts, own ?? { start: layOut(number, places, Object.keys(facts.start)) });
  one("#briefing").textContent = JSON.stringify(briefing).replaceAll("<", "\\u003C");
  draw(board, { ...gameOn(board, { played: [], undone: [], left: [] }), piles: facts.start }, "");
  for (const figure of all("[data-figure=base]", board)) figure.textContent = base;
  one("[data-number]", board).textContent = String(number);
  for (const label of all("[data-grade]", board)) label.hidden = label.dataset.grade !== grade;
}

/** @param {Kit} kit */
function deal(kit) {
  const { deal, isByNumber, apology } = choose(kit);
  remember("kit", kit);
  layOutCards(deal, kit.games[rules].places);
  const code = (location.pathname.includes(`/${kit.owner}/`) && codeInPath) || drawCode();
  const path = `/offline/games/${kit.owner}/${rules}/${deal.number}/${code}/`;
  const address = isByNumber ? `${path}?by=number` : path;
  board.setAttribute("action", address);
  one("[name=game]", board).setAttribute("value", code);
  history.replaceState(null, "", address);
  for (const button of all("[form=new-game][name=difficulty]")) {
    if (button.getAttribute("value") === kit.difficulty)
      button.setAttribute("aria-current", "true");
    else button.removeAttribute("aria-current");
  }
  if (isByNumber && deal.number < kit.lastNumber) {
    newGame.insertAdjacentHTML("beforeend", '<input type="hidden" name="number">');
    one("[name=number]", newGame).setAttribute("value", String(deal.number + 1));
  }
  one("#dealer").remove();
  document.body.classList.remove("undealt");
  const last = recall("last game");
  if (apology) setTimeout(() => warn(apology));
  else if (last && !codeInPath) setTimeout(() => offerGame(words("last_game_kept"), last));
}

const kit = recall("kit");
if (kit?.games[rules]?.stock.length) deal(kit);
else location.replace(`/offline/?next=/deals/${rules}/`);
