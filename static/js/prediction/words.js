// Turns and refusals in the engine's own words, so that a player hears them without waiting.

/** @import { Facts, Move, Piles } from "./moves.js" */
import { emptyOf, isHome, isNumbered, movedCard, needOf, ruleOf, runLimit } from "./moves.js";

/**
 * @typedef {object} Words
 * @property {string} game
 * @property {Record<string, string>} cards
 * @property {Record<string, string>} ranks each with its article
 * @property {Record<string, string>} piles
 * @property {Record<string, string>} cannotStart by column
 */

export const capital = (/** @type {string} */ text) => text[0].toUpperCase() + text.slice(1);

/** @type {(number: number, noun: string) => string} */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @type {(words: Words, foundation: string) => string} */
export const homeName = (words, foundation) =>
  isNumbered(foundation) ? words.piles[foundation] : "its foundation";

/** @type {(facts: Facts, piles: Piles, turn: Move[]) => string} */
export function describeTurn({ words, columns }, piles, [move, ...following]) {
  const { target, size } = move;
  const onto = piles[target].at(-1);
  let place = `to ${columns.includes(target) ? "empty " : ""}${words.piles[target]}`;
  if (isHome(target)) place = `to ${homeName(words, target)}`;
  else if (onto) place = `onto the ${words.cards[onto]} in ${words.piles[target]}`;
  const more = size > 1 ? ` and ${size - 1} more` : "";
  const after = following.length ? ` ${count(following.length, "card")} went home.` : "";
  return `${capital(words.cards[movedCard(piles, move)])}${more} ${place}.${after}`;
}

/**
 * For each fault that a move can have, its explanation.
 * @param {Facts} facts
 * @param {Piles} piles
 * @param {Move} move
 */
export function explain(facts, piles, move) {
  const { words } = facts;
  const { source, target, size } = move;
  const card = () => words.cards[movedCard(piles, move)];
  const [onto] = piles[target]?.slice(-1) ?? [];
  return {
    leavesFoundation: () => "Cards never come back off a foundation.",
    noSuchPile: () => `${words.game} has no ${words.piles[piles[source] ? target : source]}.`,
    samePile: () => "That move starts and ends in the same place.",
    tooFewCards() {
      const held = piles[source].length;
      const holds = held ? `holds only ${count(held, "card")}` : "is empty";
      return `${capital(words.piles[source])} ${holds}.`;
    },
    noBuilding: () => `In ${words.game}, cards go only to a foundation or a cell.`,
    notARun: () => `The ${card()} is covered. ${ruleOf(facts, source).runOrder}`,
    doesNotFit() {
      const subject = size ? `The ${card()} can't` : "No card of that run can";
      return `${subject} go on the ${words.cards[onto]}: ${ruleOf(facts, target).fitsOn[onto]}.`;
    },
    cannotStartColumn: () => words.cannotStart[target],
    runTooLong: () => runTooLong(facts, piles, move),
    oneAtATime() {
      const place = isHome(target) ? "a foundation" : "a cell";
      return `Only one card at a time can go to ${place}: the exposed one.`;
    },
    notNextHome: () =>
      `The ${card()} can't go home yet: ${needsFor(facts, piles, movedCard(piles, move))} next.`,
    wrongFoundation() {
      const rank = needOf(facts, piles, target);
      const reason = rank ? `it needs ${words.ranks[rank]} next` : "it is full";
      return `The ${card()} can't go on ${words.piles[target]}: ${reason}.`;
    },
    cellToCell: () => "A card can't move from one cell to another.",
    cellTaken() {
      const full = emptyOf(piles, facts.cells).length ? "" : " Every cell is full.";
      return `${capital(words.piles[target])} already holds the ${words.cards[onto]}.${full}`;
    },
  };
}

/** @type {(facts: Facts, piles: Piles, card: string) => string} */
function needsFor(facts, piles, card) {
  const { words, foundations } = facts;
  const needs = Object.keys(foundations).flatMap((home) => needOf(facts, piles, home) ?? []);
  const ofItsSuit = needs.find((need) => need[1] === card[1]);
  if (ofItsSuit) return `its foundation needs the ${words.cards[ofItsSuit]}`;
  const ranks = [...new Set(needs)].map((rank) => words.ranks[rank]);
  const choice = [ranks.slice(0, -1).join(", "), ranks.at(-1)].filter(Boolean).join(" or ");
  return `the foundations need ${choice}`;
}

/** @type {(facts: Facts, piles: Piles, move: Move) => string} */
function runTooLong(facts, piles, { target, size }) {
  const cells = emptyOf(piles, facts.cells).length;
  const empty = emptyOf(piles, facts.columns);
  const spare = empty.filter((column) => column !== target).length;
  const spaces = cells ? [count(cells, "empty cell")] : [];
  let note = "";
  const [withNone, withOne] = facts.runLimits[cells];
  if (withOne > withNone) {
    if (spare) spaces.push(count(spare, "empty column"));
    if (empty.includes(target)) note = " The column you are moving to doesn't count.";
  } else if (empty.length) {
    note = ` Empty columns don't add to this in ${facts.words.game}.`;
  }
  if (!spaces.length) return `That is ${size} cards; with no empty cell you can move 1.${note}`;
  const lets = spaces.length === 1 && spaces[0].startsWith("1 ") ? "lets" : "let";
  const limit = runLimit(facts, piles, target);
  return `That is ${size} cards; ${spaces.join(" and ")} ${lets} you move ${limit}.${note}`;
}
