// Between a board's markup and the game that it shows. It matches game/views/parts/piles.py.

/** @import { Game } from "../prediction/game.js" */
import { all, cardsIn, heldBy, nameOf, one } from "../board.js";
import { fingerprint } from "../offline/outbox.js";
import { finishingTurn, lastMoved, lengthOf } from "../prediction/game.js";
import {
  byPreference,
  homesFor,
  isDeadEnd,
  isHome,
  isNumbered,
  legalMoves,
  liftableIn,
  movedCard,
  needOf,
  ruleOf,
  runLimit,
} from "../prediction/moves.js";
import { words } from "../shared/words.js";
import { briefing, facts } from "./briefing.js";

/** @type {(game: Game, pile: string) => string[]} */
const showing = ({ piles }, pile) => (isHome(pile) ? piles[pile].slice(-1) : piles[pile]);

/** @type {(game: Game) => string} */
export function fingerprintOf(game) {
  const inPageOrder = [...facts.cells, ...Object.keys(facts.foundations), ...facts.columns];
  const piles = inPageOrder.map((pile) => showing(game, pile));
  return fingerprint(piles, game.score, game.status);
}

/**
 * @param {HTMLElement} board as the server sent it
 * @param {Pick<Game, "played" | "undone" | "left">} logs for a reply that leaves them out
 * @returns {Game}
 */
export function gameOn(board, logs) {
  const { played, undone, status = "", hintBack = 0 } = board.dataset;
  const piles = all("[data-pile]", board).map((pile) => {
    if (isNumbered(nameOf(pile))) return [nameOf(pile), heldBy(pile)];
    const cards = cardsIn(pile).map(nameOf);
    const full = facts.foundations[nameOf(pile)];
    return [nameOf(pile), full ? full.slice(0, full.indexOf(cards[0]) + 1) : cards];
  });
  return {
    piles: Object.fromEntries(piles),
    played: played?.split(" ").filter(Boolean) ?? logs.played,
    undone: undone?.split(" ").filter(Boolean) ?? logs.undone,
    left: played === undefined || played.trim() === logs.played.join(" ") ? logs.left : [],
    score: Number(one("[data-figure=score]", board).textContent),
    isClean: "clean" in board.dataset,
    hintBack: Number(hintBack),
    status: status === "stuck" ? "playing" : status,
  };
}

/** @type {(game: Game) => string} The name of the notice that it calls for, if any. */
export function noticeFor({ piles, status }) {
  if (status !== "playing") return status;
  if (isDeadEnd(facts, piles)) return legalMoves(facts, piles).length ? "circling" : "stuck";
  return finishingTurn(facts, piles).length ? "finish" : "";
}

/** @type {(board: HTMLElement, game: Game, notice: string) => void} Before it joins the page. */
export function draw(board, game, notice) {
  const isOn = game.status === "playing";
  const places = isOn ? placesIn(game) : {};
  for (const pile of all("[data-pile]", board)) {
    pile.removeAttribute("class");
    pile.innerHTML = signMarkup(nameOf(pile)) + pileMarkup(game, nameOf(pile), places);
    if (isNumbered(nameOf(pile))) drawNeed(pile, game);
  }
  if (isOn) board.querySelector(`[data-card="${lastMoved(game)}"]`)?.classList.add("moved");
  one("[data-figure=score]", board).textContent = String(game.score);
  const maxRun = board.querySelector("[data-figure=run]");
  if (maxRun) maxRun.textContent = String(Math.min(13, runLimit(facts, game.piles)));
  const possible = [
    game.played.length && "undo",
    lengthOf(game.played) && "restart",
    game.undone.length && "redo",
    "hint resign",
  ];
  board.toggleAttribute("data-clean", game.isClean);
  board.dataset.can = isOn ? possible.filter(Boolean).join(" ") : "";
  // An ending is the server's to announce.
  board.dataset.status = ["stuck", "circling"].includes(notice) ? "stuck" : "playing";
}

/** @type {(foundation: HTMLElement, game: Game) => void} */
function drawNeed(foundation, { piles }) {
  const cards = piles[nameOf(foundation)];
  const rank = needOf(facts, piles, nameOf(foundation)) ?? "";
  Object.assign(foundation.dataset, { holds: cards.join(" "), needs: rank });
  const toGo = words("to_go", { count: 13 - cards.length });
  const caption = rank
    ? `<span>${words("next_rank", { index: rank.replace("T", "10") })}</span> ${toGo}`
    : `<b>${words("full")}</b>`;
  const markup = `<span class="need" aria-hidden="true">${caption}</span>`;
  foundation.insertAdjacentHTML("afterbegin", markup);
}

/** @type {(game: Game) => Record<string, string>} The liftable cards, with their destinations. */
function placesIn({ piles }) {
  const cards = [...facts.cells, ...facts.columns].flatMap((pile) =>
    liftableIn(facts, piles, pile),
  );
  const places = Object.fromEntries(cards.map((card) => [card, ""]));
  for (const move of byPreference(facts, piles)) {
    const [card, place] = [movedCard(piles, move), move.target[0]];
    if (!places[card].includes(place)) places[card] += place;
  }
  return places;
}

/** @type {(game: Game, pile: string, places: Record<string, string>) => string} */
function pileMarkup(game, pile, places) {
  const cards = showing(game, pile);
  if (!cards.length) {
    const label = spokenVacancy(pile);
    return `<button name="pick" value="${pile}" class="slot" aria-label="${label}"></button>`;
  }
  const marksNext = briefing.marksNext && !isHome(pile);
  const buttons = cards.map((card) => {
    const attributes = [
      `name="pick" value="${card}" data-card="${card}"`,
      marksNext && homesFor(facts, game.piles, card).length ? 'class="next"' : "",
      card in places ? `data-to="${places[card]}"` : "",
      `aria-label="${spokenCard(game, pile, card)}"`,
    ];
    return `<button ${attributes.join(" ")}><svg><use href="#${card}"/></svg></button>`;
  });
  return buttons.join("");
}

/** @type {(pile: string) => string} The one rank that may start a column, if it is so. */
function starterOf(pile) {
  const starters = facts.columns.includes(pile) ? ruleOf(facts, pile).starters : [];
  const [rank = "", ...others] = new Set(starters.map((card) => card[0]));
  return others.length ? "" : rank;
}

/** @type {(pile: string) => string} How it shows the suit or the rank that it takes. */
function signMarkup(pile) {
  if (isHome(pile) && !isNumbered(pile))
    return `<svg class="emblem"><use href="#emblem-${pile[1]}"/></svg>`;
  const index = starterOf(pile).replace("T", "10");
  return index && `<span class="starter" aria-hidden="true">${index}</span>`;
}

/** @type {(pile: string) => string} */
function spokenVacancy(pile) {
  const rank = starterOf(pile);
  return words(rank ? "vacant_for_rank" : "vacant", { pile_label: pile, rank });
}

/** @type {(game: Game, pile: string, label: string) => string} */
function spokenCard({ piles }, pile, label) {
  const { length } = piles[pile];
  if (facts.columns.includes(pile))
    return words("card_in_column", { label, pile, depth: piles[pile].indexOf(label) + 1, length });
  if (!isNumbered(pile)) return words("card_in_pile", { label, pile });
  const rank = needOf(facts, piles, pile);
  if (!rank) return words("card_on_full", { label, pile });
  return words("card_on_needy", { label, pile, rank, count: 13 - length });
}
