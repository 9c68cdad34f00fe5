// Tap, then tap. The selection is a card's name, so it outlives a swap.

import { allCards, allPiles, board, cardInPlay, cardsIn, destinations, hear, isFoundation, isOver, pileOf, runFrom, spokenName, table, tell } from "./board.js";
import { isBusy, send } from "./link.js";

// A click that beat these scripts to the page was handled by the server.
let picked = board.elements.picked?.value ?? null;

export function pick(card) {
  picked = card?.dataset.card ?? null;
  draw();
}

function draw() {
  const card = picked && !isOver() ? cardInPlay(picked) : null;
  if (!card) picked = null;
  const run = card ? runFrom(card) : [];
  const open = card ? destinations(card) : [];
  for (const each of allCards()) {
    each.classList.toggle("picked", run.includes(each));
    each.ariaPressed = each === card ? "true" : null;
  }
  for (const pile of allPiles()) pile.classList.toggle("open", open.includes(pile));
}

/** The card that a touch on `card`, or below the cards of `pile`, means to lift. */
export function liftable(pile, card) {
  if (isOver() || isFoundation(pile)) return null;
  const cards = cardsIn(pile);
  // While a reply is awaited, the board doesn't yet say what can be lifted.
  if (card && (isBusy() || "to" in card.dataset)) return card;
  return (card && cards.find((each) => each.dataset.to)) ?? cards.at(-1);
}

export function playObvious(card) {
  pick(null);
  send({ card: card.dataset.card });
}

/** Returns the card that this tap picked up, if it did. */
export function tap(pile, tapped) {
  const held = picked && cardInPlay(picked);
  if (held && pileOf(held) !== pile) {
    pick(null);
    send({ card: held.dataset.card, pile: pile.dataset.pile, onto: tapped?.dataset.card });
    return null;
  }
  const card = liftable(pile, tapped);
  if (!card || card === held) {
    if (held) tell("say", "Put back.");
    pick(null);
    return null;
  }
  if ("oneTap" in table.dataset && card === tapped && (card.dataset.to || isBusy())) {
    playObvious(card);
    return null;
  }
  pick(card);
  tell("say", describe(card));
  return card;
}

function describe(card) {
  const more = runFrom(card).length - 1;
  const places = destinations(card).map((pile) => {
    if (isFoundation(pile)) return "its foundation";
    return `${pile.closest(".cells") ? "cell" : "column"} ${pile.dataset.pile}`;
  });
  const where = places.length ? `It can go to ${places.join(", ")}.` : "It has nowhere to go.";
  return `Picked up ${spokenName(card)}${more ? ` and ${more} more` : ""}. ${isBusy() ? "" : where}`;
}

hear("swapped", draw);
