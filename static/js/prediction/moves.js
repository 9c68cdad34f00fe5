// Which moves are legal and what they do, from the engine's facts. The server still judges each.

/**
 * A deal's rules, from game/engine/facts.py.
 * @typedef {object} Facts
 * @property {string} name of the game
 * @property {Piles} start
 * @property {string[]} columns
 * @property {string[]} cells
 * @property {Piles} foundations what each takes in turn: a card, or a rank in any suit
 * @property {string} ranks lowest first
 * @property {ColumnRule[]} columnRules
 * @property {boolean} hasSafeCards whether any card may go home by itself
 * @property {Piles} dependants the cards that may need each to lie on
 * @property {number[][]} runLimits by empty cells, then by spare empty columns
 * @property {number} mostTurns
 */
/**
 * @typedef {object} ColumnRule
 * @property {string[]} columns that go by it
 * @property {"alternating" | "suit" | "none"} build
 * @property {boolean} liftsAny card, with all that lie on it, and not only a run
 * @property {Piles} parents the cards that each may lie on
 * @property {string[]} starters
 */
/** @typedef {Record<string, string[]>} Piles Deepest card first. */
/** @typedef {{ source: string, target: string, size: number }} Move A size of 0 is left open. */

const MOST_CIRCLED = 60;

export const isHome = (/** @type {string} */ pile) => pile[0] === "h";

/** A foundation that takes any suit, so that a move may choose it. */
export const isNumbered = (/** @type {string} */ pile) => /^h\d/.test(pile);

/** @type {(piles: Piles, names: string[]) => string[]} */
export const emptyOf = (piles, names) => names.filter((name) => !piles[name].length);

/** @type {(piles: Piles, move: Move) => string} The deepest card that the move lifts. */
export const movedCard = (piles, { source, size }) => piles[source][piles[source].length - size];

/** @type {(facts: Facts, card: string) => number} */
export const heightOf = (facts, card) => facts.ranks.indexOf(card[0]);

/** @type {(facts: Facts, piles: Piles, foundation: string) => string | undefined} */
export const needOf = (facts, piles, foundation) =>
  facts.foundations[foundation][piles[foundation].length];

/** @type {(facts: Facts, piles: Piles, card: string) => string[]} Emptiest first. */
export const homesFor = (facts, piles, card) =>
  Object.keys(facts.foundations)
    .filter((home) => [card, card[0]].includes(needOf(facts, piles, home) ?? ""))
    .sort((one, other) => piles[one].length - piles[other].length);

/** @type {(facts: Facts, piles: Piles, card: string) => boolean} By any card still in play. */
const isUnneeded = (facts, piles, card) =>
  facts.dependants[card].every((other) =>
    Object.keys(facts.foundations).some((home) => piles[home].includes(other)),
  );

/** @type {(facts: Facts, piles: Piles, card: string) => boolean} */
export const isSafe = (facts, piles, card) => facts.hasSafeCards && isUnneeded(facts, piles, card);

/** @type {(facts: Facts, pile: string) => ColumnRule} A cell goes by the first. */
export const ruleOf = ({ columnRules }, pile) =>
  columnRules.find(({ columns }) => columns.includes(pile)) ?? columnRules[0];

/** @type {(facts: Facts, piles: Piles, card: string, column: string) => boolean} */
const fitsOnto = (facts, piles, card, column) =>
  ruleOf(facts, column).parents[card]?.includes(piles[column].at(-1) ?? "");

/** @type {(facts: Facts, piles: Piles, pile: string) => string[]} Built, at the exposed end. */
export function runOf(facts, piles, pile) {
  const [cards, { parents }] = [piles[pile], ruleOf(facts, pile)];
  let first = Math.max(0, cards.length - 1);
  while (first > 0 && parents[cards[first]].includes(cards[first - 1])) first--;
  return cards.slice(first);
}

/** @type {(facts: Facts, piles: Piles, pile: string) => string[]} Given room. */
export const liftableIn = (facts, piles, pile) =>
  ruleOf(facts, pile).liftsAny ? piles[pile] : runOf(facts, piles, pile);

/** @type {(facts: Facts, piles: Piles, move: Move) => number[]} Onto a column's card. */
export const fittingSizes = (facts, piles, { source, target }) =>
  [...liftableIn(facts, piles, source)]
    .reverse()
    .flatMap((card, above) => (fitsOnto(facts, piles, card, target) ? above + 1 : []));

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
export function resolve(facts, piles, move) {
  const { source, target, size } = move;
  const counted = { ...move, size: size || 1 };
  const exposed = piles[source]?.at(-1);
  if (!exposed || isNumbered(target)) return counted;
  if (isHome(target)) return { ...counted, target: homesFor(facts, piles, exposed)[0] ?? "h" };
  const isOntoCard = facts.columns.includes(target) && piles[target].length > 0;
  if (size || !isOntoCard || liftableIn(facts, piles, source).length < 2) return counted;
  return { ...move, size: fittingSizes(facts, piles, move)[0] ?? 0 };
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
  if (!piles[source] || !(piles[target] || target === "h")) return "noSuchPile";
  if (source === target) return "samePile";
  if (piles[source].length < size) return "tooFewCards";
  if (facts.columns.includes(target)) return faultOntoColumn(facts, piles, move);
  if (size > 1) return "oneAtATime";
  if (isHome(target)) {
    if (homesFor(facts, piles, movedCard(piles, move)).includes(target)) return null;
    return isNumbered(target) ? "wrongFoundation" : "notNextHome";
  }
  if (facts.cells.includes(source)) return "cellToCell";
  return piles[target].length ? "cellTaken" : null;
}

/**
 * @param {Facts} facts
 * @param {Piles} piles
 * @param {Move} move
 */
function faultOntoColumn(facts, piles, move) {
  const { source, target, size } = move;
  const { build, starters } = ruleOf(facts, target);
  const card = movedCard(piles, move);
  if (build === "none") return "noBuilding";
  if (size > liftableIn(facts, piles, source).length) return "notARun";
  if (piles[target].length && !fitsOnto(facts, piles, card, target)) return "doesNotFit";
  if (!piles[target].length && !starters.includes(card)) return "cannotStartColumn";
  if (ruleOf(facts, source).liftsAny) return null;
  return size > runLimit(facts, piles, target) ? "runTooLong" : null;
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
  // In the engine's order, which is by the suit of the card landed on.
  const bySuit = [..."CDHS"].flatMap((suit) =>
    columns.filter((column) => piles[column].at(-1)?.[1] === suit),
  );
  /** @type {(source: string, card: string, size: number) => Move[]} */
  function candidates(source, card, size) {
    const homes = size === 1 ? homesFor(facts, piles, card) : [];
    const onParents = bySuit.filter((column) => fitsOnto(facts, piles, card, column));
    return [...homes, ...onParents, ...vacant].map((target) => ({ source, target, size }));
  }
  return [...columns, ...cells]
    .flatMap((source) =>
      [...liftableIn(facts, piles, source)]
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
    if (isHome(target)) return isUnneeded(facts, piles, card) ? 0 : 5;
    if (facts.cells.includes(target)) return 3;
    if (piles[target].length) return 1;
    const isWhole = facts.columns.includes(source) && size === piles[source].length;
    if (isWhole && ruleOf(facts, source) === ruleOf(facts, target)) return 6;
    return size > 1 || heightOf(facts, card) === 12 ? 2 : 4;
  }
  return legalMoves(facts, piles).sort((one, other) => preference(one) - preference(other));
}

/** @type {(facts: Facts, piles: Piles, move: Move) => boolean} It can never be reversed. */
function isCommitment(facts, piles, move) {
  if (isHome(move.target)) return true;
  const { parents, starters } = ruleOf(facts, move.source);
  const under = piles[move.source].at(-move.size - 1);
  return under ? !parents[movedCard(piles, move)].includes(under) : !starters.length;
}

/** @type {(facts: Facts, piles: Piles) => boolean} Whether no play from here makes progress. */
export function isDeadEnd(facts, piles) {
  /** @param {Piles} at */
  const shapeOf = (at) =>
    [...facts.columnRules.map(({ columns }) => columns), facts.cells].map((names) =>
      names
        .map((name) => at[name])
        .sort()
        .join("/"),
    );
  const reached = new Map([[shapeOf(piles).join("|"), piles]]);
  for (const at of reached.values()) {
    for (const move of legalMoves(facts, at)) {
      if (isCommitment(facts, at, move)) return false;
      const after = shift(at, move);
      reached.set(shapeOf(after).join("|"), after);
      if (reached.size > MOST_CIRCLED) return false;
    }
  }
  return true;
}
