// Reading the board as it is drawn. Where a card may go is written on it, in data-to.

/** @type {(selector: string, parent?: ParentNode) => HTMLElement[]} */
export const all = (selector, parent = document) =>
  /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/** @type {(selector: string, parent?: ParentNode) => HTMLElement} One that is always there. */
export const one = (selector, parent = document) =>
  /** @type {HTMLElement} */ (parent.querySelector(selector));

/** @type {(target: EventTarget | null, selector: string) => HTMLElement | null} */
export const closest = (target, selector) =>
  target instanceof Element ? target.closest(selector) : null;

export const table = one("#table");
export const board = one("#board, #replay");

/** @type {(cardOrPile: HTMLElement) => string} */
export const nameOf = ({ dataset }) => dataset.card ?? dataset.pile ?? "";
/** @type {(card: HTMLElement) => HTMLElement} */
export const pileOf = (card) => /** @type {HTMLElement} */ (card.parentElement);
/** @type {(parent: HTMLElement) => HTMLElement[]} */
export const cardsIn = (parent) => all("[data-card]", parent);
/** @type {(pile: HTMLElement) => boolean} */
export const isFoundation = (pile) => nameOf(pile)[0] === "h";
/** @type {(name: string) => HTMLElement} */
export const pileNamed = (name) => one(`[data-pile="${name}"]`, board);
/** @type {(card: string) => HTMLElement} Its suit's, or the numbered one that holds it. */
export const foundationOf = (card) =>
  one(`[data-pile="h${card[1]}"], [data-holds~="${card}"]`, board);
/** @type {(foundation: HTMLElement) => string[]} A numbered one lists its cards, deepest first. */
export const heldBy = ({ dataset }) => dataset.holds?.split(" ") ?? [];
export const allCards = () => cardsIn(board);
export const allPiles = () => all("[data-pile]", board);

/** @type {(card: HTMLElement) => HTMLElement[]} The card and those that lie on it. */
export function runFrom(card) {
  const cards = cardsIn(pileOf(card));
  return cards.slice(cards.indexOf(card));
}

/** @type {(card: string) => HTMLElement[]} For a card that can go home. Emptiest first. */
const homesFor = (card) =>
  all(`[data-pile="h${card[1]}"], [data-needs="${card[0]}"]`, board).sort(
    (first, second) => heldBy(first).length - heldBy(second).length,
  );

/** @type {(card: HTMLElement) => HTMLElement[]} Where it may go, the most obvious first. */
export const destinations = (card) =>
  [...(card.dataset.to ?? "")].flatMap((name) =>
    name === "h" ? homesFor(nameOf(card)) : pileNamed(name),
  );

/** @type {(card: HTMLElement | null) => card is HTMLElement} */
export const isInPlay = (card) =>
  card?.matches("[data-pile] > [data-card]") === true && !isFoundation(pileOf(card));

/**
 * Modules hear of each other's doings through events on the table, which is never swapped.
 * @param {"swapping" | "swapped"} name
 */
export const tell = (name) => table.dispatchEvent(new Event(`table:${name}`));
/** @type {(name: Parameters<typeof tell>[0], listener: () => void) => void} */
export const hear = (name, listener) => table.addEventListener(`table:${name}`, listener);
