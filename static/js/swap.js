// The htmx swap for a board. It keeps each card's element, so that focus, a drag or a glide
// in progress outlives the reply.

import { allCards, board, pileNamed, tell, version } from "./board.js";
import { rearrange } from "./motion.js";

htmx.defineExtension("board", {
  handleSwap(style, _target, fragment) {
    if (style !== "board") return false;
    patch(fragment.querySelector(`#${board.id}`));
    return [];
  },
});

function patch(next) {
  const before = { status: board.dataset.status, version: version() };
  tell("swapping");
  const duration = rearrange(() => {
    const stale = board.getAttributeNames().filter((name) => name.startsWith("data-"));
    copyAttributes(next, board, [...stale, ...next.getAttributeNames()]);
    patchPiles(next);
    for (const part of next.querySelectorAll("[data-part]")) {
      board.querySelector(`[data-part="${part.dataset.part}"]`).replaceWith(part);
    }
  }, next.dataset.moved.split(" ").filter(Boolean));
  htmx.process(board);
  tell("swapped", { before, duration });
}

function patchPiles(next) {
  const cards = new Map(allCards().map((card) => [card.dataset.card, card]));
  for (const fresh of next.querySelectorAll("[data-pile]")) {
    const pile = pileNamed(fresh.dataset.pile);
    const wanted = [...fresh.querySelectorAll("[data-card], .slot")].map((item) => {
      const kept = item.dataset.card ? cards.get(item.dataset.card) : pile.querySelector(".slot");
      if (kept) copyAttributes(item, kept, ["class", "data-to", "aria-label"]);
      return kept ?? item;
    });
    copyAttributes(fresh, pile, ["class"]);
    for (const item of pile.querySelectorAll("[data-card], .slot")) {
      if (!wanted.includes(item)) item.remove();
    }
    const present = pile.querySelectorAll("[data-card], .slot");
    const firstChange = wanted.findIndex((item, depth) => item !== present[depth]);
    if (firstChange >= 0) pile.append(...wanted.slice(firstChange));
  }
}

function copyAttributes(from, to, names) {
  for (const name of names) {
    const value = from.getAttribute(name);
    if (value === null) to.removeAttribute(name);
    else if (value !== to.getAttribute(name)) to.setAttribute(name, value);
  }
}
