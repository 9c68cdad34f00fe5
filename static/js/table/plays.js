// Every input ends here, as a move or a command that is made at once or refused at once.

import { say } from "../announcer.js";
import { destinations, nameOf, runFrom } from "../board.js";
import { readMove, spell } from "../prediction/game.js";
import { wayRound } from "../prediction/long-runs.js";
import { fittingSizes, moveOfCard, runOf } from "../prediction/moves.js";
import { Refusal } from "../prediction/refusals.js";
import { told, words } from "../shared/words.js";
import { briefing, facts } from "./briefing.js";
import { cue } from "./cues.js";
import { delaysOf, shake } from "./motion.js";
import { ask, closeQuestion, retireAlerts, warn } from "./notices.js";
/** @import { Move } from "../prediction/moves.js" */
import { foresee, isOver, makePlay, shown, stakes } from "./state.js";
import { askForHint, save } from "./sync.js";

/** @type {(name: string, isAgreed?: boolean) => void} */
export function command(name, isAgreed = false) {
  if (isOver()) return;
  closeQuestion();
  if (name === "hint") {
    retireAlerts();
    return askForHint(isAgreed);
  }
  const cost = isAgreed ? "" : costOf(name);
  attempt(() => {
    foresee(name); // what would be refused isn't asked about
    if (cost) ask(name, cost);
    else play(name, isAgreed);
  });
}

/** @param {string} text in notation */
export function playTyped(text) {
  const move = readMove(text);
  if (move) playMove(move);
  else refuse(words("not_a_move", { text }));
}

/** @type {(card: HTMLElement, target: string) => void} With the cards that lie on it. */
export function playCard(card, target) {
  playMove(moveOfCard(shown().piles, nameOf(card), target));
}

/**
 * Or the nearest card that fits there: one of the same run, or the next, as thin strips are
 * easily missed.
 * @type {(card: HTMLElement, target: string) => void}
 */
export function playLoosely(card, target) {
  const { piles } = shown();
  const exact = moveOfCard(piles, nameOf(card), target);
  const run = runOf(facts, piles, exact.source).length;
  const miss = (/** @type {number} */ size) => Math.abs(size - exact.size);
  const [size = exact.size] = (
    facts.columns.includes(target) ? fittingSizes(facts, piles, exact) : []
  )
    .filter((each) => miss(each) <= 1 || Math.max(each, exact.size) <= run)
    .sort((one, other) => miss(one) - miss(other));
  playMove({ ...exact, size });
}

/** @param {HTMLElement} card */
export function playObvious(card) {
  const [pile] = destinations(card);
  if (pile) return playCard(card, nameOf(pile));
  shake(runFrom(card));
  cue("refuse");
  say(words("card_is_stuck", { card: nameOf(card) }));
}

/** @param {Move} move */
function playMove(move) {
  if (isOver()) return;
  const word = spell(move) + (move.size === 1 ? "v1" : "");
  attempt(
    () => play(word, false),
    () => wayRound(facts, shown().piles, move, briefing.automaticMoves).map(spell),
  );
}

/** @type {(word: string, isAgreed: boolean) => void} */
function play(word, isAgreed) {
  const { said, moved = [] } = makePlay(word, isAgreed);
  retireAlerts();
  say(told(said));
  if (word === "restart") cue("riffle");
  else if (word !== "resign") cue("lay", delaysOf(moved).slice(1));
  save();
}

/** @type {(act: () => void, findWay?: () => string[]) => void} */
function attempt(act, findWay) {
  try {
    act();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refuse(told(error.sayings), findWay?.());
  }
}

/** @type {(reason: string, way?: string[]) => void} */
function refuse(reason, way) {
  warn(reason, { way });
  cue("refuse");
}

/** @param {string} name */
function costOf(name) {
  return stakes(shown().isClean)[name] || briefing.costs.unranked[name];
}
