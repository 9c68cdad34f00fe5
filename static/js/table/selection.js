// Tap, then tap.

import { say } from "../announcer.js";
import {
  all,
  allCards,
  allPiles,
  board,
  cardsIn,
  destinations,
  hear,
  isFoundation,
  isInPlay,
  nameOf,
  pileOf,
  runFrom,
  table,
} from "../board.js";
import { listed, paragraph, worded, words } from "../shared/words.js";
import { cue } from "./cues.js";
import { playLoosely, playObvious } from "./plays.js";
import { isOver } from "./state.js";

/** @type {HTMLElement | null} A click that beat these scripts was handled by the server. */
let picked = all(".picked", board).at(0) ?? null;

export const pickedCard = () => picked;

/** @param {HTMLElement | null} card */
export function pick(card) {
  const before = picked;
  picked = isInPlay(card) && !isOver() ? card : null;
  if (picked && picked !== before) cue("lift");
  const run = picked ? runFrom(picked) : [];
  const open = picked ? destinations(picked) : [];
  for (const each of allCards()) {
    each.classList.toggle("picked", run.includes(each));
    if (each === picked) each.setAttribute("aria-pressed", "true");
    else each.removeAttribute("aria-pressed");
  }
  for (const pile of allPiles()) pile.classList.toggle("open", open.includes(pile));
}

/**
 * The card that a touch on `card`, or below the cards of `pile`, means to lift.
 * @type {(pile: HTMLElement, card: HTMLElement | null) => HTMLElement | null}
 */
export function liftable(pile, card) {
  if (isOver() || isFoundation(pile)) return null;
  if (card && "to" in card.dataset) return card;
  const cards = cardsIn(pile);
  return (card && cards.find((each) => each.dataset.to)) ?? cards.at(-1) ?? null;
}

/**
 * Returns the card that this tap picked up, if it did.
 * @type {(pile: HTMLElement, tapped: HTMLElement | null) => HTMLElement | null}
 */
export function tap(pile, tapped) {
  const held = picked;
  const card = liftable(pile, tapped);
  pick(null);
  if (held && pileOf(held) !== pile) {
    playLoosely(held, nameOf(pile));
  } else if (!card || card === held) {
    if (held) say(words("put_back"));
  } else if ("oneTap" in table.dataset && card === tapped && card.dataset.to) {
    playObvious(card);
  } else {
    pick(card);
    say(describe(card));
  }
  return picked;
}

/** @param {HTMLElement} card */
function describe(card) {
  const count = runFrom(card).length - 1;
  const places = destinations(card).map((pile) => worded("pile", nameOf(pile)));
  return paragraph(
    words(count ? "picked_run" : "picked_card", { other: nameOf(card), count }),
    places.length ? words("can_go", { places: listed(places, "comma") }) : words("cannot_go"),
  );
}

hear("swapped", () => pick(picked));
