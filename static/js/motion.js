// Cards glide from where they were seen to where the page now has them (FLIP).

import { allCards, foundationOf, isFoundation, pileOf } from "./board.js";

const GLIDE_MS = 190;
const CASCADE_MS = 1500; // the longest that a whole cascade may take to set off
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export const isStill = () => reduced.matches;

const placeOf = (card) => `${pileOf(card).dataset.pile} ${card.offsetTop} ${card.style.translate}`;

/**
 * Run `change`, and animate every card that it moved. Those named in `order` set off one
 * after another. Returns how many milliseconds it will take.
 */
export function rearrange(change, order = []) {
  const before = new Map(
    allCards().map((card, depth) => [
      card,
      { name: card.dataset.card, box: card.getBoundingClientRect(), place: placeOf(card), pile: pileOf(card), depth },
    ]),
  );
  change();
  if (isStill()) return 0;

  const ghosts = layGhosts(before, order);
  const moved = [...allCards(), ...ghosts].filter((card) => before.get(card)?.place !== placeOf(card));
  const nameOf = (card) => before.get(card)?.name ?? card.dataset.card;
  const queue = order.filter((name) => moved.some((card) => nameOf(card) === name));
  const interval = Math.min(85, CASCADE_MS / queue.length);
  // Automatic moves wait for the player's own, if that is still in the air.
  const lead = order.length && queue[0] !== order[0] ? 90 : 0;

  let total = 0;
  for (const card of moved) for (const animation of card.getAnimations()) animation.cancel();
  for (const [card, to] of moved.map((card) => [card, card.getBoundingClientRect()])) {
    const was = before.get(card);
    const from = was?.box ?? foundationOf(nameOf(card)).getBoundingClientRect();
    if (from.x === to.x && from.y === to.y) continue;
    const turn = queue.indexOf(nameOf(card));
    const delay = turn < 0 ? 0 : lead + turn * interval;
    const settling = was?.pile === pileOf(card) && from.x === to.x;
    const aloft = settling ? "auto" : 100 + Math.max(0, turn);
    card.animate(
      [
        { transform: `translate(${from.x - to.x}px, ${from.y - to.y}px)`, zIndex: delay ? 2 + (was?.depth ?? 0) : aloft },
        { zIndex: aloft, offset: 0.05 },
        { transform: "none", zIndex: aloft },
      ],
      { duration: GLIDE_MS, delay, easing: "cubic-bezier(.2, .7, .3, 1)", fill: "backwards" },
    );
    total = Math.max(total, delay + GLIDE_MS);
  }
  setTimeout(() => ghosts.forEach((ghost) => ghost.remove()), total);
  return total;
}

/** A foundation holds only its top card. The cards under it stay as pictures until it lands. */
function layGhosts(before, order) {
  const gone = [...before].filter(([card]) => !card.isConnected);
  gone.sort(([, one], [, other]) => order.indexOf(one.name) - order.indexOf(other.name));
  return gone.map(([card, was]) => {
    const ghost = document.createElement("span");
    ghost.className = "ghost";
    ghost.ariaHidden = "true";
    ghost.append(card.firstElementChild);
    const home = foundationOf(was.name);
    home.insertBefore(ghost, home.querySelector("[data-card]"));
    before.set(ghost, isFoundation(was.pile) ? { ...was, place: placeOf(ghost) } : was);
    return ghost;
  });
}

export function shake(cards) {
  if (isStill()) return;
  const frames = [0, -4, 4, -2, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  for (const card of cards) card.animate(frames, { duration: 220, composite: "add" });
}

/** Let go of dragged cards. */
export function release(cards) {
  for (const card of cards) {
    card.style.translate = "";
    delete card.dataset.held;
  }
}
