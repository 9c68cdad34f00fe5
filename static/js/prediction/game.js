// What a play makes of a game: its turn, automatic moves and all, with undo and redo.

/** @import { Saying } from "../shared/words.js" */
/** @import { Facts, Move, Piles } from "./moves.js" */
import {
  faultOf,
  heightOf,
  homesFor,
  isHome,
  isNumbered,
  isSafe,
  movedCard,
  resolve,
  shift,
} from "./moves.js";
import { explain, Refusal } from "./refusals.js";

/**
 * @typedef {object} Game
 * @property {Piles} piles
 * @property {string[]} played turns as they are stored, or `*` for a restart
 * @property {string[]} undone the turn to redo first stands last
 * @property {Piles[]} left what the latest restarts left, as far as this page has seen them
 * @property {number} score
 * @property {boolean} isClean
 * @property {number} hintBack turns back to the winnable position that a hint found
 * @property {string} status `playing`, `won` or `resigned`
 */
/** @typedef {{ game: Game, said: Saying[], moved?: string[] }} Outcome */

const RESTART = "*";
const MOVE = /^(10|[0-9a-hk-m])(10|h[CDHS1-4]|[0-9a-hk-m])(?:v([1-9a-f]|[1-3][0-9a-f]))?$/;

/** @type {(move: Move) => string} */
const pack = ({ source, target, size }) =>
  source + target + (size > 1 ? `v${size.toString(16)}` : "");

/** @type {(move: Move) => string} */
export const spell = (move) =>
  pack(isNumbered(move.target) ? move : { ...move, target: move.target[0] });

/** @type {(word: string) => Move | null} As typed, or as stored. */
export function readMove(word) {
  const match = word.match(MOVE);
  if (!match) return null;
  const [source, target] = [match[1], match[2]].map((pile) => (pile === "10" ? "0" : pile));
  return { source, target, size: Number.parseInt(match[3] ?? "0", 16) };
}

/** @type {(entry: string) => Move[]} */
const unpack = (entry) =>
  entry
    .split(",")
    .flatMap((word) => readMove(word) ?? [])
    .map((move) => ({ ...move, size: move.size || 1 }));

/** @type {(played: string[]) => number} The turns since the deal or the last restart. */
export const lengthOf = (played) => played.length - played.lastIndexOf(RESTART) - 1;

/** @type {(facts: Facts, played: string[]) => Piles} In place, since a line may be very long. */
function replay(facts, played) {
  const piles = structuredClone(facts.start);
  /** @type {Record<string, Move[]>} */
  const turns = {};
  for (const entry of played.slice(played.length - lengthOf(played))) {
    turns[entry] ??= unpack(entry);
    for (const { source, target, size } of turns[entry]) {
      piles[target].push(...piles[source].splice(-size));
    }
  }
  return piles;
}

/** @type {(facts: Facts, piles: Piles) => boolean} */
const isWon = (facts, piles) =>
  [...facts.columns, ...facts.cells].every((pile) => !piles[pile].length);

/** @type {(facts: Facts, piles: Piles, wanted: typeof isSafe) => Move[]} Lowest first. */
function sendHome(facts, piles, wanted) {
  const [ready] = [...facts.columns, ...facts.cells]
    .sort()
    .flatMap((source) => piles[source].slice(-1).map((card) => ({ source, card })))
    .filter(({ card }) => homesFor(facts, piles, card).length && wanted(facts, piles, card))
    .sort((one, other) => heightOf(facts, one.card) - heightOf(facts, other.card));
  if (!ready) return [];
  const move = { source: ready.source, target: homesFor(facts, piles, ready.card)[0], size: 1 };
  return [move, ...sendHome(facts, shift(piles, move), wanted)];
}

/** @type {(facts: Facts, piles: Piles) => Move[]} None, unless foundation moves alone win. */
export function finishingTurn(facts, piles) {
  const turn = sendHome(facts, piles, () => true);
  return isWon(facts, turn.reduce(shift, piles)) ? turn : [];
}

/** @type {(facts: Facts, piles: Piles, asked: Move, automatic: boolean) => Move[]} */
export function turnOf(facts, piles, asked, automatic) {
  const move = resolve(facts, piles, asked);
  const fault = faultOf(facts, piles, move);
  if (fault) throw new Refusal(...explain(facts, piles, move)[fault]());
  return [move, ...(automatic ? sendHome(facts, shift(piles, move), isSafe) : [])];
}

/** @type {(facts: Facts, piles: Piles, turn: Move[]) => Saying[]} As game/notation/speech.py. */
function describeTurn(facts, piles, [move, ...following]) {
  const { target, size } = move;
  const other = piles[target].at(-1) ?? "";
  let key = isHome(target) && !isNumbered(target) ? "to_its_foundation" : "to_pile";
  if (facts.columns.includes(target))
    key = `${size > 1 ? "run" : "card"}_${other ? "onto" : "to_empty"}`;
  /** @type {Saying} */
  const moved = [key, { label: movedCard(piles, move), count: size - 1, other, pile: target }];
  return following.length ? [moved, ["went_home", { count: following.length }]] : [moved];
}

/** @type {(facts: Facts, game: Game, turn: Move[]) => Outcome} */
function take(facts, game, turn) {
  if (lengthOf(game.played) >= facts.mostTurns) {
    throw new Refusal(["turn_limit", { limit: facts.mostTurns }]);
  }
  let { piles } = game;
  const moved = [];
  for (const move of turn) {
    moved.push(movedCard(piles, move));
    piles = shift(piles, move);
  }
  const after = {
    ...game,
    piles,
    played: [...game.played, turn.map(pack).join(",")],
    undone: [],
    score: game.score + turn.filter((move) => !isHome(move.target)).length,
    status: isWon(facts, piles) ? "won" : "playing",
  };
  return { game: after, said: describeTurn(facts, game.piles, turn), moved };
}

/** @type {(facts: Facts, game: Game) => Game} */
function undo(facts, game) {
  const entry = game.played.at(-1);
  if (!entry) throw new Refusal(["nothing_to_undo"]);
  const played = game.played.slice(0, -1);
  const earlier = { ...game, played, undone: [...game.undone, entry], isClean: false };
  if (entry === RESTART) {
    const piles = game.left.at(-1) ?? replay(facts, played);
    return { ...earlier, piles, left: game.left.slice(0, -1) };
  }
  return { ...earlier, piles: before(entry, game.piles) };
}

/** @type {(entry: string, piles: Piles) => Piles} */
const before = (entry, piles) =>
  unpack(entry)
    .map((move) => ({ ...move, source: move.target, target: move.source }))
    .reduceRight(shift, piles);

/** @type {(game: Game) => string | undefined} By the player, or what now covers it at home. */
export function lastMoved({ played, piles }) {
  const entry = played.at(-1);
  if (!entry || entry === RESTART) return undefined;
  const card = movedCard(before(entry, piles), unpack(entry)[0]);
  const home = Object.keys(piles).find((pile) => isHome(pile) && piles[pile].includes(card));
  return home ? piles[home].at(-1) : card;
}

/** @type {(facts: Facts, game: Game) => Game} */
const restarted = (facts, game) => ({
  ...game,
  piles: facts.start,
  played: [...game.played, RESTART],
  left: [...game.left, game.piles],
});

/** @type {Record<string, (facts: Facts, game: Game) => Outcome>} */
const COMMANDS = {
  undo: (facts, game) => ({ game: undo(facts, game), said: [["undone"]] }),
  redo(facts, game) {
    const entry = game.undone.at(-1);
    if (!entry) throw new Refusal(["nothing_to_redo"]);
    const later =
      entry === RESTART
        ? restarted(facts, game)
        : {
            ...game,
            piles: unpack(entry).reduce(shift, game.piles),
            played: [...game.played, entry],
          };
    return { game: { ...later, undone: game.undone.slice(0, -1) }, said: [["redone"]] };
  },
  restart(facts, game) {
    if (!lengthOf(game.played)) throw new Refusal(["already_at_start"]);
    return {
      game: { ...restarted(facts, game), undone: [], isClean: false },
      said: [["restarted"]],
    };
  },
  rewind(facts, game) {
    if (!game.hintBack) {
      throw new Refusal(["no_hint_yet"]);
    }
    const played = game.played.slice(0, -game.hintBack);
    const undone = game.undone.concat(game.played.slice(played.length).reverse());
    const earlier = { ...game, piles: replay(facts, played), played, undone, isClean: false };
    return { game: earlier, said: [["rewound"]] };
  },
  finish(facts, game) {
    const turn = finishingTurn(facts, game.piles);
    if (!turn.length) throw new Refusal(["cannot_finish"]);
    return take(facts, game, turn);
  },
  resign: (_facts, game) => ({ game: { ...game, status: "resigned" }, said: [["resigned"]] }),
};

/**
 * What the server will make of a move or a command. Throws the Refusal that it would give.
 * @type {(facts: Facts, game: Game, word: string, automatic: boolean) => Outcome}
 */
export function predict(facts, game, word, automatic) {
  if (game.status !== "playing") throw new Refusal(["game_over"]);
  const move = readMove(word);
  const outcome = move
    ? take(facts, game, turnOf(facts, game.piles, move, automatic))
    : COMMANDS[word](facts, game);
  return { ...outcome, game: { ...outcome.game, hintBack: 0 } };
}
