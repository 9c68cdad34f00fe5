// A board that is being entered, and may be unfinished or wrong. Whether it is fit to solve is
// for the server to say: what is worked out here only guides the typing.

/**
 * A word is a card's code, or whatever was typed in its stead. A cell holds one word or none.
 * `tops` are the foundations' top cards, where the text gave them, and `rest` the moves that
 * followed it.
 * @typedef {{ columns: string[][], cells: string[][], tops: string[] | null, rest: string }} Draft
 */
/**
 * A game's table: how many cards a new deal gives each column and each cell.
 * @typedef {{ columns: number[], cells: number[], startsAnywhere: boolean }} Shape
 */
/** @typedef {{ home: string[], missing: string[], doubled: string[] }} Census */

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";

/** @type {Draft} */
export const BLANK = { columns: [], cells: [], tops: null, rest: "" };

/** @param {string} word */
export const isCard = (word) =>
  word.length === 2 && RANKS.includes(word[0]) && SUITS.includes(word[1]);

/** @param {Draft} draft */
export const pilesOf = (draft) => [...draft.columns, ...draft.cells];

/** @type {(draft: Draft, shape: Shape) => Draft} A copy in that shape. No card is dropped. */
export function fitted(draft, shape) {
  /** @type {(piles: string[][], count: number) => string[][]} */
  const fit = (piles, count) => {
    const kept = Array.from({ length: Math.max(count, piles.length) }, (_, at) => [
      ...(piles[at] ?? []),
    ]);
    for (let at = kept.length - 1; at >= 0 && kept.length > count; at--) {
      if (!kept[at].length) kept.splice(at, 1);
    }
    return kept;
  };
  const columns = fit(draft.columns, shape.columns.length);
  return { ...draft, columns, cells: fit(draft.cells, shape.cells.length) };
}

/** @type {(draft: Draft, shape: Shape) => Census} Without `tops`, absent low cards are home. */
export function censusOf(draft, shape) {
  const placed = pilesOf(draft).flat().filter(isCard);
  const starts = shape.startsAnywhere ? [...RANKS].map((_, rank) => rank) : [0];
  const [best] = starts
    .map((start) => countFrom(start, placed, draft.tops))
    .sort((one, other) => faultsIn(one) - faultsIn(other));
  return best;
}

/** @param {Census} census */
const faultsIn = ({ missing, doubled }) => missing.length + doubled.length;

/** @type {(start: number, placed: string[], tops: string[] | null) => Census} */
function countFrom(start, placed, tops) {
  /** @type {Census} */
  const census = { home: [], missing: [], doubled: [] };
  for (const suit of SUITS) {
    const cards = [...RANKS].map((_, height) => RANKS[(start + height) % 13] + suit);
    const lowest = cards.findIndex((card) => placed.includes(card));
    const absent = lowest < 0 ? 13 : lowest;
    const height = tops ? Math.max(0, ...tops.map((top) => cards.indexOf(top) + 1)) : absent;
    census.home.push(cards[height - 1] ?? "");
    cards.forEach((card, at) => {
      const count = placed.filter((each) => each === card).length + Number(at < height);
      if (count !== 1) census[count ? "doubled" : "missing"].push(card);
    });
  }
  return census;
}

/** @type {(draft: Draft) => string} Every line is labelled, so that it reads only one way. */
export function written(draft) {
  if (!pilesOf(draft).flat().length && !draft.tops) return "";
  /** @type {(label: string, words: string[]) => string} */
  const line = (label, words) => [`${label}:`, ...words].join(" ");
  const cells = draft.cells.map(([word]) => word ?? "-");
  return [
    ...(draft.tops ? [line("Foundations", draft.tops)] : []),
    line("Cells", cells),
    ...draft.columns.map((column, at) => line(`Column ${at + 1}`, column)),
    ...(draft.rest ? ["", draft.rest] : []),
  ].join("\n");
}
