// The board runs ahead of the server. What is drawn is always the last game that the server
// confirmed, with the waiting plays applied.

/** @import { Backlog, Play, Saved } from "../offline/outbox.js" */
/** @import { Game, Outcome } from "../prediction/game.js" */
import { board, one } from "../board.js";
import {
  advance,
  countSaved,
  keep,
  kept,
  keyFor,
  missingFrom,
  owedFor,
  savedIn,
} from "../offline/outbox.js";
import { predict } from "../prediction/game.js";
import { Refusal } from "../prediction/refusals.js";
import { briefing, facts } from "./briefing.js";
import { readClock, setClock } from "./clock.js";
import { draw, fingerprintOf, gameOn, noticeFor } from "./drawing.js";
import { showNotices } from "./notices.js";
import { isKept as isKeptPage } from "./snapshot.js";
import { patch } from "./swap.js";

const NO_LOGS = { played: [], undone: [], left: [] };

/** @type {Backlog} */
export const backlog = { saved: savedIn(board), plays: [] };
/** The confirmed game, and then the game after each waiting play. */
let games = [gameOn(board, NO_LOGS)];
let isKept = true;
let confirmed = copyOfBoard();
/** A kept page may be older than the plays that wait. Only the server's board can place those. */
let mayBeBehind = isKeptPage;
let hasUnplaced = false;

/**
 * @typedef {object} Loss
 * @property {number} lost how many plays had to be given up
 * @property {boolean} hasMovedOn the server's game went another way
 * @property {boolean} wentBack it lacks plays that it had confirmed, as after a restore
 */

/** @type {(earlier: Saved, now: Saved) => number} Confirmed plays that the server no longer has. */
const forgotten = (earlier, now) =>
  earlier.game === now.game ? Math.max(0, earlier.version - now.version) : 0;

export const shown = () => games[games.length - 1];
export const isOver = () => shown().status !== "playing";

/** @type {(isClean: boolean) => Record<string, string>} What each command would cost. */
export function stakes(isClean) {
  const hasStakes = briefing.isContested || "ranked" in board.dataset;
  return hasStakes ? briefing.costs[isClean ? "clean" : "unclean"] : {};
}

/** Whether closing the page now would lose plays. */
export const isAtRisk = () => backlog.plays.length > 0 && !isKept;

/** @type {(word: string) => Outcome} Throws the Refusal of an illegal play. */
export const foresee = (word) => predict(facts, shown(), word, briefing.automaticMoves);

/** @type {(word: string, isAgreed: boolean) => Outcome} Throws as `foresee` does. */
export function makePlay(word, isAgreed) {
  const outcome = foresee(word);
  games.push(outcome.game);
  backlog.plays.push({
    word,
    // Giving up an unranked game is asked about too, but costs nothing.
    isAgreed: isAgreed && Boolean(stakes(true)[word]),
    automatic: briefing.automaticMoves,
    clock: readClock(),
    at: Date.now(),
    fingerprint: fingerprintOf(outcome.game),
  });
  show(copyOfBoard(), outcome.moved);
  return outcome;
}

/**
 * Take the server's board as the truth, and run ahead of it again.
 * @param {HTMLElement} next
 * @param {boolean} wasRefused the first play that it lacks
 * @returns {Loss}
 */
export function catchUp(next, wasRefused) {
  const saved = savedIn(next);
  const count = countSaved(backlog, saved);
  const [code, gone] = [backlog.saved.game, forgotten(backlog.saved, saved)];
  const rest = advance(backlog, saved, count ?? 0);
  const unsaved = rest.plays;
  games = [gameOn(next, count === null ? NO_LOGS : games[count])];
  Object.assign(backlog, rest, { plays: [] });
  if (count !== null && !wasRefused) replay(unsaved);
  const dropped = unsaved.slice(backlog.plays.length);
  if (saved.game === code) backlog.owed = owedFor(dropped, backlog.owed);
  if (gone) backlog.recent = [];
  confirmed = copyOfBoard(next);
  show(next);
  mayBeBehind = false;
  const lost = gone + dropped.length + (hasUnplaced ? resume().lost : 0);
  return { lost, hasMovedOn: count === null, wentBack: gone > 0 };
}

/** The server has answered for what was owed. */
export function clearOwed() {
  backlog.owed = [];
  keep(keyFor(backlog.saved.game), backlog);
}

/** @type {() => Loss} Take over what earlier pages left waiting for this game. */
export function resume() {
  const loss = { lost: 0, hasMovedOn: true, wentBack: false };
  hasUnplaced = false;
  for (const [key, left] of kept()) {
    if (left.saved.game !== backlog.saved.game) continue;
    const missing = missingFrom(left, backlog.saved);
    if (!missing && mayBeBehind && left.saved.version > backlog.saved.version) {
      hasUnplaced = true;
      continue;
    }
    if (missing) replay(missing.slice(backlog.plays.length));
    const isTaken = missing?.every((play, n) => play.fingerprint === backlog.plays[n]?.fingerprint);
    const dropped = isTaken ? [] : left.plays.slice(-(missing?.length ?? Infinity));
    const gone = missing ? 0 : forgotten(left.saved, backlog.saved);
    loss.lost += gone + dropped.length;
    loss.wentBack ||= gone > 0;
    backlog.owed = owedFor(dropped, [...(backlog.owed ?? []), ...(left.owed ?? [])]);
    keep(key, null);
  }
  show(copyOfBoard());
  return loss;
}

/** @param {Play[]} plays made again, for as long as they come out as they did */
function replay(plays) {
  for (const play of plays) {
    try {
      const { game } = predict(facts, shown(), play.word, play.automatic);
      if (fingerprintOf(game) !== play.fingerprint) return;
      games.push(game);
      backlog.plays.push(play);
    } catch (error) {
      if (error instanceof Refusal) return;
      throw error;
    }
  }
}

function copyOfBoard(original = board) {
  return /** @type {HTMLElement} */ (original.cloneNode(true));
}

/** As the server sent it, with the logs that its replies leave out. */
export function confirmedBoard() {
  const [copy, { played, undone }] = [copyOfBoard(confirmed), games[0]];
  Object.assign(copy.dataset, { played: played.join(" "), undone: undone.join(" ") });
  return copy;
}

/** @type {(next: HTMLElement, moved?: string[]) => void} */
function show(next, moved = []) {
  const waiting = backlog.plays.length;
  const notice = noticeFor(shown());
  isKept = keep(keyFor(backlog.saved.game), backlog);
  if (waiting) {
    draw(next, shown(), notice);
    next.dataset.waiting = String(waiting);
  }
  next.dataset.moved = moved.join(" ");
  patch(next);
  // A wall clock stops only when the server has the ending.
  const ticks = !isOver() || (waiting > 0 && "wallClock" in board.dataset);
  setClock(backlog.saved.game, ticks && (waiting > 0 || "url" in board.dataset));
  const fromServer = waiting ? null : one("[data-part=notice]", next);
  showNotices(fingerprintOf(shown()), notice, fromServer);
}
