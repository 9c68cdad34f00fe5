// Draws the work: the table, the deck's used cards, the prompt and the tools that apply.

import { listed, words } from "../shared/words.js";
import { censusOf, isCard, pilesOf, SUITS } from "./draft.js";
import {
  faultsOf,
  followingPile,
  hasSurplusCells,
  isInCells,
  isPastCells,
  whereIs,
} from "./editing.js";
import {
  faceOf,
  hasReachedEnd,
  looksWhole,
  mayHideCards,
  nameOf,
  pileName,
  promptFor,
  wantedIn,
} from "./words.js";

/** @typedef {import("./editing.js").Work} Work */
/** @typedef {import("./editing.js").Cursor} Cursor */

const LEAST_ACROSS = 8;
const MOST_ACROSS = 12; // narrower places would be too small to tap, so the top row wraps
const SVG = "http://www.w3.org/2000/svg";

/** @param {string} selector */
export const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

export const deckKeys = () => Array.from(part("#entry-deck").querySelectorAll("button"));

export const focusCursor = () => part(".place[aria-current]").focus({ preventScroll: true });

/** @param {string} symbol */
function picture(symbol) {
  const svg = document.createElementNS(SVG, "svg");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#${symbol}`);
  return svg;
}

/** @type {(className: string, label: string, children: Element[]) => HTMLElement} */
function group(className, label, children) {
  const element = Object.assign(document.createElement("div"), { className });
  element.setAttribute("role", "group");
  element.setAttribute("aria-label", label);
  element.append(...children);
  return element;
}

/** @type {(className: string, label: string, content: Node | string) => HTMLElement} */
function place(className, label, content) {
  const button = Object.assign(document.createElement("button"), { type: "button", tabIndex: -1 });
  button.className = `place ${className}`;
  button.setAttribute("aria-label", label);
  button.append(content);
  return button;
}

/** @type {(work: Work, pile: number, faults: Cursor[]) => HTMLElement[]} */
function placesIn(work, pile, faults) {
  const { cursor, draft } = work;
  const [held, where] = [pilesOf(draft)[pile], pileName(work, pile)];
  const isColumn = pile < draft.columns.length;
  const places = held.map((word, index) => {
    const isFaulty = faults.some((fault) => fault.pile === pile && fault.index === index);
    const facts = [nameOf(word), where];
    if (isColumn || held.length > 1)
      facts.push(words("entry_depth", { number: index + 1, total: held.length }));
    if (isFaulty) facts.push(words("entry_faulty"));
    const label = listed(facts, "comma");
    return place(`filled${isFaulty ? " faulty" : ""}`, label, isCard(word) ? picture(word) : word);
  });
  if (isColumn || !held.length) {
    const sign = whereIs(draft, pile)[0] === "stacks" ? words("entry_top") : "+";
    const label = words(held.length ? "entry_next_card" : "entry_empty", { place: where });
    places.push(place("vacant", label, sign));
  }
  for (const [index, each] of places.entries()) Object.assign(each.dataset, { at: pile, index });
  if (cursor.pile !== pile) return places;
  if (isPastCells(work)) places.push(place("vacant", words("entry_extra_cell"), "+"));
  else if (!cursor.isOnCard && cursor.index < held.length) {
    const label = words("entry_gap", { place: where, name: nameOf(held[cursor.index]) });
    places.splice(cursor.index, 0, place("vacant gap", label, "+"));
  }
  places[cursor.index].setAttribute("aria-current", "true");
  places[cursor.index].tabIndex = 0;
  return places;
}

/** @type {(work: Work, pile: number, places: HTMLElement[]) => HTMLElement} */
function stack(work, pile, places) {
  const name = pileName(work, pile);
  if (mayHideCards(work) && places.length === 1 && pilesOf(work.draft)[pile].length) {
    const base = place(
      "vacant base",
      words("entry_add_base", { place: name }),
      words("entry_base"),
    );
    Object.assign(base.dataset, { at: pile, index: 0 });
    base.tabIndex = 0;
    places = [base, ...places];
  }
  return group("entry-stack", name, places);
}

/** @type {(captions: string[]) => HTMLElement} */
function halves(captions) {
  const each = captions.map((textContent) =>
    Object.assign(document.createElement("p"), { textContent }),
  );
  return group("entry-row entry-halves", words("entry_halves"), each);
}

/** @type {(work: Work) => HTMLElement[]} */
function foundations(work) {
  const { tops } = work.draft;
  const isKnown = tops || (work.isFresh ? looksWhole(work) : hasReachedEnd(work));
  const { home, doubled } = censusOf(work.draft, work.shape);
  return [...SUITS].map((suit, at) => {
    const top = isKnown ? home[at] : "";
    const label = top ? words("entry_home", { name: nameOf(top) }) : words(`entry_no_${suit}`);
    const pile = place(top ? "home filled" : "home", label, picture(top || `emblem-${suit}`));
    pile.classList.toggle("faulty", doubled.includes(top));
    pile.dataset.do = "foundations";
    pile.tabIndex = tops && !at ? 0 : -1;
    return pile;
  });
}

/** @param {Work} work */
function drawTable(work) {
  const table = part("#entry-table");
  const hadFocus = table.contains(document.activeElement);
  const { length } = work.draft.columns;
  const faults = faultsOf(work);
  const piles = pilesOf(work.draft).map((_, pile) => placesIn(work, pile, faults));
  const columns = piles.slice(0, length).map((places, pile) => {
    const column = group("entry-column", pileName(work, pile), places);
    column.dataset.at = String(pile);
    return column;
  });
  const firstStack = length + work.draft.cells.length;
  const stacks = piles.slice(firstStack).map((places, at) => stack(work, firstStack + at, places));
  const upper = [
    group("", words("entry_cells"), piles.slice(length, firstStack).flat()),
    group("", words("entry_foundations"), stacks.length ? stacks : foundations(work)),
  ];
  const isHalved = table.classList.toggle("in-halves", work.shape.halves.length > 0);
  const acrossTop = Math.min(MOST_ACROSS, upper[0].children.length + SUITS.length);
  table.style.setProperty("--across", String(Math.max(LEAST_ACROSS, length)));
  table.style.setProperty("--across-top", String(Math.max(LEAST_ACROSS, length, acrossTop)));
  table.replaceChildren(
    group("entry-row upper", words("entry_upper"), upper),
    ...(isHalved ? [halves(work.shape.halves)] : []),
    group("entry-row", words("entry_columns"), columns),
  );
  if (hadFocus) focusCursor();
  if (work.isFresh && !hadFocus && !work.cursor.isOnCard && looksWhole(work)) table.scrollTop = 0;
  else keepInSight(part(".place[aria-current]"), table);
}

/** @type {(cursor: Element, table: Element) => void} The table scrolls, but never the page. */
function keepInSight(cursor, table) {
  const [inner, outer] = [cursor.getBoundingClientRect(), table.getBoundingClientRect()];
  const margin = inner.height / 3;
  if (inner.bottom + margin > outer.bottom) table.scrollTop += inner.bottom + margin - outer.bottom;
  if (inner.top - margin < outer.top) table.scrollTop += inner.top - margin - outer.top;
}

/** @param {Work} work */
function drawDeck(work) {
  const [used, wanted] = [pilesOf(work.draft).flat(), wantedIn(work)];
  for (const key of deckKeys()) {
    const isUsed = key.classList.toggle("used", used.includes(key.value));
    key.classList.toggle("wanted", wanted.includes(key.value));
    const name = nameOf(key.value);
    key.setAttribute("aria-label", isUsed ? words("entry_used", { name }) : name);
  }
}

/** @type {(work: Work, canUndo: boolean) => void} */
function drawTools(work, canUndo) {
  const { isOnCard } = work.cursor;
  const focused = document.activeElement;
  const [kind, at] = whereIs(work.draft, followingPile(work));
  const [next, send] = [part("[data-do=next]"), part("#entry-send")];
  next.textContent = at ? words("entry_next_column") : words(`entry_on_to_${kind}`);
  next.hidden = isOnCard;
  part("[data-do=remove]").hidden = !isOnCard;
  part("[data-do=insert]").hidden = !isOnCard || isInCells(work);
  const roomier = part("[data-do=roomier]");
  roomier.hidden = !(hasSurplusCells(work) && work.shape.roomier);
  roomier.textContent = words("entry_it_is", { game: work.shape.roomier?.name ?? "" });
  part("[data-do=undo]").setAttribute("aria-disabled", String(!canUndo));
  send.classList.toggle("primary", looksWhole(work));
  if (focused instanceof HTMLElement && focused.hidden) focusCursor();
}

/** @type {(work: Work, canUndo: boolean) => void} */
export function draw(work, canUndo) {
  drawTable(work);
  drawDeck(work);
  drawTools(work, canUndo);
  part("#entry-prompt").textContent = promptFor(work, faceOf);
}
