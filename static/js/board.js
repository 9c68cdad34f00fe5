// Reading the board. Where a card may go is written on it by the server, in data-to.

export const table = document.getElementById("table");
export const board = document.querySelector("#board, #replay");

export const allCards = () => [...board.querySelectorAll("[data-card]")];
export const allPiles = () => [...board.querySelectorAll("[data-pile]")];
const cardNamed = (name) => board.querySelector(`[data-card="${name}"]`);
export const pileNamed = (name) => board.querySelector(`[data-pile="${name}"]`);
export const pileOf = (element) => element.closest("[data-pile]");
export const cardsIn = (pile) => [...pile.querySelectorAll("[data-card]")];
export const isFoundation = (pile) => pile.dataset.pile[0] === "h";
export const foundationOf = (name) => pileNamed(`h${name[1]}`);
export const isOver = () => ["won", "resigned"].includes(board.dataset.status);
export const version = () => Number(board.elements?.version.value);

/** The card and those that lie on it. */
export function runFrom(card) {
  const cards = cardsIn(pileOf(card));
  return cards.slice(cards.indexOf(card));
}

/** The piles that a card may go to, the most obvious first. */
export function destinations(card) {
  return [...(card.dataset.to ?? "")].map((name) =>
    name === "h" ? foundationOf(card.dataset.card) : pileNamed(name),
  );
}

/** The named card, if it is still in play. */
export function cardInPlay(name) {
  const card = cardNamed(name);
  return card && !isFoundation(pileOf(card)) ? card : null;
}

export const spokenName = (card) => card.getAttribute("aria-label").split(",")[0];

/** Modules hear of each other's doings through events on the table, which is never swapped. */
export const tell = (name, detail) => table.dispatchEvent(new CustomEvent(`table:${name}`, { detail }));
export const hear = (name, listener) => table.addEventListener(`table:${name}`, (event) => listener(event.detail));
