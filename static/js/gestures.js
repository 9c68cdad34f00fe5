// Every gesture becomes a move string. That happens only when its turn comes to be sent, on
// the board as it then stands.

import { allCards, cardInPlay, cardsIn, destinations, foundationOf, isFoundation, pileNamed, pileOf, runFrom, spokenName, tell } from "./board.js";
import { rearrange, release, shake } from "./motion.js";

/**
 * A gesture is `{ fields }` to post as they are, `{ text }` in notation, or `{ card }` with
 * its `pile`, if one was chosen, and the card `onto` which it was put. Returns the fields to
 * post, or null if nothing is left to do. A move known to be legal starts gliding at once.
 */
export function begin(gesture) {
  if (gesture.fields) return gesture.fields;
  const plan = gesture.text ? readTyped(gesture.text) : aim(gesture);
  const move = gesture.text ?? (plan && spell(plan));
  if (plan?.legal || gesture.held) {
    tell("swapping");
    rearrange(() => {
      release(gesture.held ?? []);
      if (plan?.legal) moveAhead(plan.card, plan.pile);
    });
    tell("rearranged", plan?.legal);
  }
  return move && { move };
}

/** A tapped move that must wait its turn sets off all the same, and hovers like a dropped card. */
export function preview(gesture) {
  const plan = gesture.pile && !gesture.held && aim(gesture);
  if (!plan || "held" in plan.card.dataset) return;
  gesture.held = runFrom(plan.card);
  const under = plan.pile.closest(".columns") && cardsIn(plan.pile).at(-1);
  const from = pileOf(plan.card).getBoundingClientRect();
  const to = plan.pile.getBoundingClientRect();
  const drop = (under ? under.offsetTop + under.offsetWidth / 2 : 0) - plan.card.offsetTop;
  rearrange(() => {
    for (const card of gesture.held) {
      card.dataset.held = "";
      card.style.translate = `${to.x - from.x}px ${to.y - from.y + drop}px`;
    }
  });
}

function aim(gesture) {
  const card = cardInPlay(gesture.card);
  if (!card) return null; // it went home by itself meanwhile
  if (!gesture.pile) {
    const [pile] = destinations(card);
    if (pile) return { card, pile, legal: true };
    shake(runFrom(card));
    tell("say", `${spokenName(card)} has nowhere to go.`);
    return null;
  }
  const onto = gesture.onto && cardInPlay(gesture.onto);
  let pile = onto ? pileOf(onto) : pileNamed(gesture.pile);
  if (isFoundation(pile)) pile = foundationOf(gesture.card);
  if (pile === pileOf(card)) return null;
  const fits = (card) => destinations(card).includes(pile);
  // Tapping one card of a run and then another column means as many as fit there.
  const loose = !gesture.dragged && !isFoundation(pile) && cardsIn(pile).length;
  const mover = fits(card) ? card : loose && cardsIn(pileOf(card)).find(fits);
  return { card: mover || card, pile, legal: Boolean(mover) };
}

function spell({ card, pile }) {
  const size = runFrom(card).length;
  const move = pileOf(card).dataset.pile + pile.dataset.pile[0];
  return size > 1 ? `${move}v${Math.min(size, 15).toString(16)}` : move;
}

/** Only to animate early: the server reads the text itself. */
function readTyped(text) {
  const [, from, to, size] = text.match(/^(\w)(\w)(?:v([1-9a-f]))?$/) ?? [];
  const source = from && pileNamed(from);
  if (!source) return null;
  const cards = cardsIn(source).reverse();
  const card = (size ? [cards[parseInt(size, 16) - 1]] : cards).find((card) => card?.dataset.to?.includes(to));
  if (!card) return null;
  const pile = destinations(card)[card.dataset.to.indexOf(to)];
  return size || card === cards[0] || cardsIn(pile).length ? { card, pile, legal: true } : null;
}

function moveAhead(card, pile) {
  pile.querySelector(".slot")?.remove();
  pile.append(...runFrom(card));
  // The old board's destinations say nothing about this one.
  for (const other of allCards()) if (other.dataset.to) other.dataset.to = "";
}
