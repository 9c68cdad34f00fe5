// The reason and the facts of each fault, as game/engine/refusals.py finds them.

/** @import { Saying } from "../shared/words.js" */
/** @import { Facts, Move, Piles } from "./moves.js" */
import { emptyOf, isHome, movedCard, needOf, ruleOf, runLimit } from "./moves.js";

const RUN_ORDERS = { alternating: "runs_alternate", suit: "runs_in_suit", none: "no_runs" };

export class Refusal extends Error {
  /** @param {Saying[]} sayings its reason, and perhaps a note */
  constructor(...sayings) {
    super(sayings[0][0]);
    this.sayings = sayings;
  }
}

/**
 * For each fault that a move can have, what to say of it.
 * @type {(facts: Facts, piles: Piles, move: Move) => Record<string, () => Saying[]>}
 */
export function explain(facts, piles, move) {
  const { source, target } = move;
  const game = facts.name;
  const card = () => movedCard(piles, move);
  return {
    leavesFoundation: () => [["leaves_foundation"]],
    noSuchPile: () => [["no_such_pile", { game, pile: piles[source] ? target : source }]],
    samePile: () => [["same_pile"]],
    tooFewCards() {
      const count = piles[source].length;
      return [[count ? "too_few_cards" : "empty_pile", { pile_subject: source, count }]];
    },
    noBuilding: () => [["no_building", { game }]],
    notARun: () => [["covered", { card: card() }], [RUN_ORDERS[ruleOf(facts, source).build]]],
    doesNotFit: () => [doesNotFit(facts, piles, move)],
    cannotStartColumn() {
      const reason = facts.columnRules.length > 1 ? "cannot_start_this" : "cannot_start_any";
      return [[reason, { rank: facts.ranks[12], pile: target, game }]];
    },
    runTooLong: () => runTooLong(facts, piles, move),
    oneAtATime: () => [[isHome(target) ? "run_to_foundation" : "run_to_cell"]],
    notNextHome: () => [notNextHome(facts, piles, card())],
    wrongFoundation() {
      const rank = needOf(facts, piles, target) ?? "";
      const reason = rank ? "wrong_foundation" : "foundation_full";
      return [[reason, { card: card(), pile: target, rank }]];
    },
    cellToCell: () => [["cell_to_cell"]],
    cellTaken() {
      /** @type {Saying} */
      const taken = ["cell_taken", { pile_subject: target, other: piles[target][0] }];
      return emptyOf(piles, facts.cells).length ? [taken] : [taken, ["cells_full"]];
    },
  };
}

/** @type {(facts: Facts, piles: Piles, card: string) => Saying} */
function notNextHome(facts, piles, card) {
  const needs = Object.keys(facts.foundations).flatMap((home) => needOf(facts, piles, home) ?? []);
  const needed = needs.find((need) => need[1] === card[1]);
  if (needed) return ["not_next_of_suit", { card, needed }];
  return ["not_next_rank", { card, rank: [...new Set(needs)] }];
}

/** @type {(facts: Facts, piles: Piles, move: Move) => Saying} */
function doesNotFit(facts, piles, move) {
  const [other] = piles[move.target].slice(-1);
  const { parents } = ruleOf(facts, move.target);
  const [needed, ...alike] = Object.keys(parents).filter((card) => parents[card].includes(other));
  const [what, card] = move.size ? ["card", movedCard(piles, move)] : ["run", ""];
  if (!needed) return [`${what}_takes_nothing`, { card, other }];
  if (!alike.length) return [`${what}_takes_card`, { card, other, needed }];
  const kind = `${"DH".includes(needed[1]) ? "red" : "black"}-${needed[0]}`;
  return [`${what}_takes_kind`, { card, other, kind }];
}

/** @type {(facts: Facts, piles: Piles, move: Move) => Saying[]} */
function runTooLong(facts, piles, { target, size }) {
  const cells = emptyOf(piles, facts.cells).length;
  const empty = emptyOf(piles, facts.columns);
  const [withNone, withOne] = facts.runLimits[cells];
  const columnsCount = withOne > withNone;
  const columns = columnsCount ? empty.filter((column) => column !== target).length : 0;
  const limit = runLimit(facts, piles, target);
  const spaces = cells ? (columns ? "both" : "cells") : columns ? "columns" : "no_space";
  /** @type {Saying[]} */
  const sayings = [
    [`too_long_for_${spaces}`, { size, limit, cells, columns, count: cells || columns }],
  ];
  if (columnsCount && empty.includes(target)) sayings.push(["target_uncounted"]);
  if (!columnsCount && empty.length) sayings.push(["columns_uncounted", { game: facts.name }]);
  return sayings;
}
