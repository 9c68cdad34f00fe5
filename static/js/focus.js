// The board is one tab stop, arrows move within it, and focus outlives every swap.

import { allPiles, board, hear, pileOf } from "./board.js";

const itemsIn = (parent) => [...parent.querySelectorAll("[data-pile] > button")];
let stop = null;
let saved = null;

function makeStop(item) {
  stop = item;
  for (const each of itemsIn(board)) each.tabIndex = each === stop ? 0 : -1;
}

export function keepOneStop() {
  makeStop(stop?.isConnected ? stop : itemsIn(board.querySelector(".columns > *")).at(-1));
}

function focusBoard() {
  keepOneStop();
  stop.focus({ preventScroll: true });
}

function restore() {
  keepOneStop();
  if (!saved || saved.element === document.activeElement) return;
  const { element, pile } = saved;
  saved = null;
  const heir = element.isConnected ? element : pile && itemsIn(pile).at(-1);
  if (heir) heir.focus({ preventScroll: true });
  else focusBoard();
}

/** The nearest pile in a direction, by position, so that every layout works alike. */
function neighbour(pile, dx, dy) {
  const from = pile.getBoundingClientRect();
  const distances = allPiles().map((other) => {
    const to = other.getBoundingClientRect();
    const along = (to.x - from.x) * dx + (to.y - from.y) * dy;
    const across = Math.abs(dx ? to.y - from.y : to.x - from.x);
    const inLine = dx ? to.top < from.bottom && to.bottom > from.top : to.top >= from.bottom || to.bottom <= from.top;
    return { other, distance: along > 1 && inLine ? along + 2 * across : Infinity };
  });
  const nearest = distances.reduce((best, each) => (each.distance < best.distance ? each : best));
  return nearest.distance < Infinity ? nearest.other : null;
}

export function step(dx, dy) {
  const pile = pileOf(document.activeElement);
  if (!pile) return focusBoard();
  const items = itemsIn(pile);
  const next = dy && items[items.indexOf(document.activeElement) + dy];
  const other = !next && neighbour(pile, dx, dy);
  (next || (other && itemsIn(other).at(-1)))?.focus();
}

board.addEventListener("focusin", ({ target }) => {
  if (pileOf(target)) makeStop(target);
});
hear("swapping", () => {
  const element = document.activeElement;
  saved = board.contains(element) ? { element, pile: pileOf(element) } : null;
});
hear("rearranged", restore);
hear("swapped", restore);
