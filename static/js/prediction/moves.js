// Which moves are legal and what they do, from the engine's facts. The server still judges each.

/** @import { Words } from "./words.js" */

/**
 * A deal's rules, from game/engine/facts.py.
 * @typedef {object} Facts
 * @property {Piles} start
 * @property {string[]} columns
 * @property {string[]} cells
 * @property {Piles} foundations as each will be when full
 * @property {Piles} parents the cards that each may lie on
 * @property {Piles} dependants the cards that must be home before each is safe
 * @property {string[]} starters
 * @property {number[][]} runLimits by empty cells, then by spare empty columns
 * @property {number} mostTurns
 * @property {Words} words
 */
/** @typedef {Record<string, string[]>} Piles Deepest card first. */
/** @typedef {{ source: string, target: string, size: number }} Move A size of 0 is left open. */

const MOST_CIRCLED = 60;

export const isHome = (/** @type {string} */ pile) => pile[0] === "h";

/** @type {(piles: Piles, names: string[]) => string[]} */
export const emptyOf = (piles, names) => names.filter((name) => !piles[name].length);

/** @type {(piles: Piles, move: Move) => string} The deepest card that the move lifts. */
export const movedCard = (piles, { source, size }) => piles[source][piles[source].length - size];

export const homeOf = (/** @type {string} */ card) => `h${card[1]}`;

/** @type {(facts: Facts, card: string) => number} */
export const heightOf = (facts, card) => facts.foundations[homeOf(card)].indexOf(card);

/** @type {(facts: Facts, piles: Piles, card: string) => boolean} */
export const fitsHome = (facts, piles, card) =>
  heightOf(facts, card) === piles[homeOf(card)].length;

/** @type {(facts: Facts, piles: Piles, card: string) => boolean} */
export const isSafe = (facts, piles, card) =>
  facts.dependants[card].every((other) => piles[homeOf(other)].includes(other));

/** @type {(facts: Facts, cards: string[]) => string[]} The built cards at the exposed end. */
export function runOf(facts, cards) {
  let first = Math.max(0, cards.length - 1);
  while (first > 0 && facts.parents[cards[first]].includes(cards[first - 1])) first--;
  return cards.slice(first);
}

/** @type {(facts: Facts, piles: Piles, target?: string) => number} */
export function runLimit(facts, piles, target) {
  const spare = emptyOf(piles, facts.columns).filter((column) => column !== target);
  return facts.runLimits[emptyOf(piles, facts.cells).length][spare.length];
}

/** @type {(piles: Piles, card: string, target: string) => Move} Legal or not. */
export function moveOfCard(piles, card, target) {
  const [source] = Object.keys(piles).filter((pile) => piles[pile].includes(card));
  return { source, target, size: piles[source].length - piles[source].indexOf(card) };
}

/** @type {(facts: Facts, piles: Piles, move: Move) => Move} With its count and foundation. */
export function resolve(facts, piles, { source, target, size }) {
  const cards = piles[source] ?? [];
  if (isHome(target) && cards.length) {
    return { source, target: homeOf(cards[cards.length - 1]), size: size || 1 };
  }
  const onto = facts.columns.includes(target) && piles[target].at(-1);
  const run = runOf(facts, cards).reverse();
  if (size || !onto || run.length < 2) return { source, target, size: size || 1 };
  return { source, target, size: run.findIndex((card) => facts.parents[card].includes(onto)) + 1 };
}

/**
 * Why a resolved move is illegal, by the name of the engine's refusal.
 * @param {Facts} facts
 * @param {Piles} piles
 * @param {Move} move
 */
export function faultOf(facts, piles, move) {
  const { source, target, size } = move;
  if (isHome(source)) return "leavesFoundation";
  if (!piles[source] || !(piles[target] || isHome(target))) return "noSuchPile";
  if (source === target) return "samePile";
  if (piles[source].length < size) return "tooFewCards";
  const card = movedCard(piles, move);
  const onto = piles[target].at(-1);
  if (facts.columns.includes(target)) {
    if (size > runOf(facts, piles[source]).length) return "notARun";
    if (onto && !facts.parents[card]?.includes(onto)) return "doesNotFit";
    if (!onto && !facts.starters.includes(card)) return "cannotStartColumn";
    return size > runLimit(facts, piles, target) ? "runTooLong" : null;
  }
  if (size > 1) return "oneAtATime";
  if (isHome(target)) return fitsHome(facts, piles, card) ? null : "notNextHome";
  if (facts.cells.includes(source)) return "cellToCell";
  return onto ? "cellTaken" : null;
}

/** @type {(piles: Piles, move: Move) => Piles} Carry out a resolved move without judging it. */
export const shift = (piles, { source, target, size }) => ({
  ...piles,
  [source]: piles[source].slice(0, -size),
  [target]: [...piles[target], ...piles[source].slice(-size)],
});

/** @type {(facts: Facts, piles: Piles) => Move[]} */
export function legalMoves(facts, piles) {
  const { columns, cells } = facts;
  const vacant = emptyOf(piles, [...columns, ...cells]);
  const exposed = new Map(columns.map((column) => [piles[column].at(-1), column]));
  /** @type {(source: string, card: string, size: number) => Move[]} */
  function candidates(source, card, size) {
    const onParents = facts.parents[card].flatMap((parent) => exposed.get(parent) ?? []);
    return [homeOf(card), ...onParents, ...vacant].map((target) => ({ source, target, size }));
  }
  return [...columns, ...cells]
    .flatMap((source) =>
      runOf(facts, piles[source])
        .reverse()
        .flatMap((card, above) => candidates(source, card, above + 1)),
    )
    .filter((move) => !faultOf(facts, piles, move));
}

/** @type {(facts: Facts, piles: Piles) => Move[]} Legal moves, the most obvious first. */
export function byPreference(facts, piles) {
  /** @param {Move} move */
  function preference(move) {
    const { source, target, size } = move;
    const card = movedCard(piles, move);
    if (isHome(target)) return isSafe(facts, piles, card) ? 0 : 5;
    if (facts.cells.includes(target)) return 3;
    if (piles[target].length) return 1;
    if (facts.columns.includes(source) && size === piles[source].length) return 6;
    return size > 1 || !facts.parents[card].length ? 2 : 4;
  }
  return legalMoves(facts, piles).sort((one, other) => preference(one) - preference(other));
}

/** @type {(facts: Facts, piles: Piles) => boolean} Whether no play from here makes progress. */
export function isDeadEnd(facts, piles) {
  /** @param {Piles} at */
  const shapeOf = (at) =>
    [facts.columns, facts.cells].map((names) =>
      names
        .map((name) => at[name])
        .sort()
        .join("/"),
    );
  const reached = new Map([[shapeOf(piles).join("|"), piles]]);
  for (const at of reached.values()) {
    for (const move of legalMoves(facts, at)) {
      const cards = at[move.source];
      const uncovers = cards.length > move.size && move.size === runOf(facts, cards).length;
      if (uncovers || isHome(move.target)) return false;
      const after = shift(at, move);
      reached.set(shapeOf(after).join("|"), after);
      if (reached.size > MOST_CIRCLED) return false;
    }
  }
  return true;
}
