// A run that is too long for one move can travel in parts, as in game/engine/long_runs.py.

/** @import { Facts, Move, Piles } from "./moves.js" */
import { turnOf } from "./game.js";
import {
  emptyOf,
  faultOf,
  isHome,
  movedCard,
  moveOfCard,
  resolve,
  ruleOf,
  shift,
} from "./moves.js";
import { Refusal } from "./refusals.js";

/** @type {(move: Move, limit: number, spare: string[]) => Move[]} The fewest, or none. */
function inParts(move, limit, [via, ...others]) {
  const { source, target, size } = move;
  if (size <= limit) return [move];
  const most = via ? limit * 2 ** others.length : 0;
  const ways = [];
  for (let parked = Math.max(1, size - most); parked <= Math.min(size - 1, most); parked++) {
    const way = [
      ...inParts({ source, target: via, size: parked }, limit, others),
      ...inParts({ source, target, size: size - parked }, limit, others),
      ...inParts({ source: via, target, size: parked }, limit, others),
    ];
    ways.push(way);
  }
  return ways.sort((one, other) => one.length - other.length)[0] ?? [];
}

/**
 * The legal moves that do what a move refused for its length meant to. Empty if none do.
 * @type {(facts: Facts, piles: Piles, asked: Move, automatic: boolean) => Move[]}
 */
export function wayRound(facts, piles, asked, automatic) {
  const move = resolve(facts, piles, asked);
  if (faultOf(facts, piles, move) !== "runTooLong") return [];
  const { columns } = ruleOf(facts, move.source);
  const spare = emptyOf(piles, columns).filter((column) => column !== move.target);
  const steps = [];
  let [planned, actual] = [piles, piles];
  try {
    for (const part of inParts(move, emptyOf(piles, facts.cells).length + 1, spare)) {
      // By card, since automatic moves may shorten the run on its way.
      const step = moveOfCard(actual, movedCard(planned, part), part.target);
      planned = shift(planned, part);
      if (isHome(step.source)) continue;
      actual = turnOf(facts, actual, step, automatic).reduce(shift, actual);
      steps.push(step);
    }
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
  return steps;
}
