// What the drawn table says, on screen and aloud.

import { listed, words } from "../shared/words.js";
import { censusOf, isCard, pilesOf, RANKS, SUITS } from "./draft.js";
import {
  faultsOf,
  hasSurplusCells,
  isInCells,
  isInStacks,
  isPastCells,
  whereIs,
  wordAt,
} from "./editing.js";

/** @typedef {import("./editing.js").Work} Work */

const MOST_NAMED = 6;

/** @type {(word: string) => string} Such as "7 of hearts". */
export const nameOf = (word) =>
  (isCard(word) &&
    document.querySelector(`#entry-deck [value="${word}"]`)?.getAttribute("data-name")) ||
  words("entry_quoted", { text: word });

/** @type {(word: string) => string} Such as "7♥". */
export const faceOf = (word) =>
  isCard(word)
    ? `${word[0].replace("T", "10")}${"♣♦♥♠"[SUITS.indexOf(word[1])]}\ufe0e`
    : words("entry_quoted", { text: word });

/** @type {(work: Work, pile: number) => string} */
export function pileName({ draft }, pile) {
  const [kind, at] = whereIs(draft, pile);
  return words(`entry_one_of_${kind}`, { number: at + 1, letter: at + 1 });
}

/** @type {(work: Work) => boolean} Until then, a card that is absent may just be yet to come. */
export function hasReachedEnd(work) {
  const { columns, tops } = work.draft;
  const last = columns.length - 1;
  const isBegun = pilesOf(work.draft).flat().length > 0;
  return isBegun && (work.bookmark >= last || columns[last].length > 0 || tops !== null);
}

/** @type {(work: Work) => string[]} The cards that are still to place, once they are few. */
export function wantedIn(work) {
  const { missing } = censusOf(work.draft, work.shape);
  return hasReachedEnd(work) && missing.length <= MOST_NAMED ? missing : [];
}

/** @type {(work: Work) => boolean} */
export function looksWhole(work) {
  const { missing } = censusOf(work.draft, work.shape);
  const count = pilesOf(work.draft).flat().length;
  const { columns, cells, stacks } = work.shape;
  const dealt = [...columns, ...cells, ...stacks].reduce((sum, each) => sum + each);
  const hasTops = work.draft.stacks.every((stack) => stack.length);
  const isThrough = work.isFresh ? count >= dealt : hasReachedEnd(work);
  return isThrough && hasTops && !missing.length && !faultsOf(work).length;
}

/** @type {(work: Work) => boolean} Whether cards may lie unseen under the stacks' tops. */
export const mayHideCards = ({ draft, isFresh }) =>
  !isFresh && draft.stacks.length > 0 && pilesOf(draft).flat().length < RANKS.length * SUITS.length;

/** @type {(work: Work, name: (word: string) => string) => string} What is wrong, if anything. */
export function troubleIn(work, name) {
  const { draft, shape } = work;
  const placed = pilesOf(draft).flat();
  const stray = placed.find((word) => !isCard(word));
  const [doubled] = censusOf(draft, shape).doubled;
  if (stray !== undefined) {
    return words(stray === wordAt(work) ? "entry_stray_here" : "entry_stray", {
      name: name(stray),
    });
  }
  if (doubled && placed.indexOf(doubled) === placed.lastIndexOf(doubled)) {
    return words("entry_home_too", { name: name(doubled) });
  }
  if (doubled) return words("entry_twice", { name: name(doubled) });
  if (draft.columns.length > shape.columns.length) {
    return words("entry_fewer_columns", { count: shape.columns.length });
  }
  if (draft.stacks.length > shape.stacks.length) return words("entry_four_foundations");
  if (!hasSurplusCells(work)) return "";
  return shape.roomier
    ? words("entry_roomier", { game: shape.roomier.name })
    : words("entry_fewer_cells");
}

/** @type {(work: Work, name: (word: string) => string) => string} What to do next. */
export function promptFor(work, name) {
  const { pile, index, isOnCard } = work.cursor;
  const [trouble, wanted] = [troubleIn(work, name), wantedIn(work)];
  const cards = pilesOf(work.draft)[pile];
  const place = pileName(work, pile);
  if (trouble) return trouble;
  if (isOnCard) return words("entry_replace", { name: name(wordAt(work)) });
  if (isInStacks(work)) {
    return words(cards.length || work.isFresh ? "entry_tap_base" : "entry_tap_top", { place });
  }
  if (index < cards.length) return words("entry_insert", { name: name(cards[index]) });
  if (wanted.length) return words("entry_wanted", { cards: listed(wanted.map(name), "comma") });
  if (looksWhole(work)) {
    const mayForgetCells = !work.isFresh && !isInCells(work) && !work.draft.cells.flat().length;
    const isAnyHome = censusOf(work.draft, work.shape).home.some(Boolean);
    if (mayHideCards(work)) return words("entry_any_base");
    if (isAnyHome && mayForgetCells) return words("entry_cells_or_home");
    return isAnyHome ? words("entry_check_home") : words("entry_whole");
  }
  if (isPastCells(work)) return words("entry_cells_full");
  if (isInCells(work)) return words("entry_any_cells");
  return words(work.isFresh ? "entry_tap_column" : "entry_tap_then_next", { place });
}
