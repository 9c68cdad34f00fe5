// The work and its undo list, kept in this browser through a reload or a trip to another app.

/**
 * `isRead` is false while the table has yet to catch up with the text.
 * @typedef {{ work: import("./editing.js").Work, rules: string, board: string, moves: string, isRead: boolean }} Sheet
 */

const KEY = "solve:entry:2";
const MOST_STEPS = 120;
const MOST_CHARACTERS = 500_000; // waiting plays need room in the same store

/** @type {() => Sheet[]} Oldest first. The last is the present. */
export function recall() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "[]");
  } catch {
    return [];
  }
}

/** @param {Sheet[]} sheets */
export function keep(sheets) {
  const all = JSON.stringify(sheets.slice(-MOST_STEPS));
  try {
    localStorage.setItem(
      KEY,
      all.length < MOST_CHARACTERS ? all : JSON.stringify(sheets.slice(-1)),
    );
  } catch {
    // Storage can be switched off, and the page works without.
  }
}
