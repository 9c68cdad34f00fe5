// Mouse, touch and pen: taps, double taps and drags.

import { allPiles, board, cardInPlay, destinations, foundationOf, hear, isFoundation, pileOf, runFrom, table } from "./board.js";
import { send } from "./link.js";
import { rearrange, release } from "./motion.js";
import { liftable, pick, playObvious, tap } from "./selection.js";

const DRAG_PX = 7;
const DOUBLE_TAP_MS = 400;
let press = null;
let lastTap = null;

board.addEventListener("pointerdown", (event) => {
  if (!event.isPrimary || event.button !== 0) return;
  cancel();
  const pile = pileOf(event.target);
  if (!pile) return pick(null);
  press = { id: event.pointerId, x: event.clientX, y: event.clientY, pile, card: event.target.closest("[data-card]") };
});

addEventListener("pointermove", (event) => {
  if (press?.id !== event.pointerId) return;
  const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
  if (!press.held && (Math.hypot(dx, dy) < DRAG_PX || !lift())) return;
  for (const card of press.held) card.style.translate = `${dx}px ${dy}px`;
  markOver(targetAt(event));
});

addEventListener("pointerup", (event) => {
  if (press?.id !== event.pointerId) return;
  if (press.held) drop(event);
  else tapOrDoubleTap(event);
  press = null;
});

addEventListener("pointercancel", cancel);

// Pointers were handled above. A click without one comes from a key or a screen reader.
board.addEventListener("click", (event) => {
  const pile = pileOf(event.target);
  if (!pile) return;
  event.preventDefault();
  if (!event.pointerType || event.detail === 0) tap(pile, event.target.closest("[data-card]"));
});

// A dragged card may go home by itself when the reply to the last move arrives.
hear("swapped", () => {
  if (press?.held && !cardInPlay(press.held[0].dataset.card)) cancel();
});

function lift() {
  const card = press.card?.isConnected && liftable(pileOf(press.card), press.card);
  if (!card) return false;
  press.held = runFrom(card);
  for (const each of press.held) {
    each.dataset.held = "";
    for (const animation of each.getAnimations()) animation.finish();
  }
  pick(card);
  return true;
}

function drop(event) {
  const { held } = press;
  const pile = targetAt(event);
  markOver(null);
  lastTap = null;
  if (pile && pile !== pileOf(held[0])) {
    pick(null);
    send({ card: held[0].dataset.card, pile: pile.dataset.pile, held, dragged: true });
    return;
  }
  rearrange(() => release(held));
  // A tap with an unsteady finger keeps its selection.
  if (Math.hypot(event.clientX - press.x, event.clientY - press.y) > 3 * DRAG_PX) pick(null);
}

function cancel() {
  const held = press?.held;
  press = null;
  if (!held) return;
  markOver(null);
  pick(null);
  rearrange(() => release(held));
}

function tapOrDoubleTap(event) {
  const again =
    lastTap &&
    event.timeStamp - lastTap.time < DOUBLE_TAP_MS &&
    Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) < 2 * DRAG_PX;
  const first = lastTap;
  lastTap = null;
  if (again && first.card) return playObvious(first.card);
  // With one-tap moves, the second half of a double tap would move the card beneath.
  if (again && "oneTap" in table.dataset) return;
  const card = press.card?.isConnected ? press.card : null;
  const picked = tap(card ? pileOf(card) : press.pile, card);
  lastTap = { time: event.timeStamp, x: event.clientX, y: event.clientY, card: picked === card ? card : null };
}

/** The pile under the pointer, unless the card overlaps one that takes it and that one doesn't. */
function targetAt({ clientX: x, clientY: y }) {
  const [card] = press.held;
  const box = card.firstElementChild.getBoundingClientRect();
  const legal = destinations(card);
  const meant = (pile) => (isFoundation(pile) ? foundationOf(card.dataset.card) : pile);
  const piles = allPiles().map((pile) => {
    const { left, right, top, bottom } = pile.getBoundingClientRect();
    const width = Math.min(right, box.right) - Math.max(left, box.left);
    const height = Math.min(bottom, box.bottom) - Math.max(top, box.top);
    const overlap = Math.max(0, width) * Math.max(0, height);
    return { pile: meant(pile), overlap, pointed: x >= left && x <= right && y >= top && y <= bottom };
  });
  piles.sort((one, other) => other.pointed - one.pointed || other.overlap - one.overlap);
  const near = piles.filter(({ pointed, overlap }) => pointed || overlap > (box.width * box.height) / 5);
  if (near[0]?.pile === pileOf(card) && near[0].overlap > (box.width * box.height) / 2) return near[0].pile;
  return (near.find(({ pile }) => legal.includes(pile)) ?? near[0])?.pile;
}

function markOver(target) {
  for (const pile of allPiles()) pile.classList.toggle("over", pile === target);
}
