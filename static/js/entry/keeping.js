// The work and its undo list, kept in this browser through a reload or a trip to another app.

/**
 * `isRead` is false while the table has yet to catch up with the text.
 * @typedef {{ work: import("./editing.js").Work, rules: string, board: string, moves: string, isRead: boolean }} Sheet
 */

const KEY = "solve:entry:2";
const MOST_STEPS = 120;
const MOST_CHARACTERS = 500_000; // waiting plays need room in the same store

/** @type {(shapes: Record<string, import("./draft.js").Shape>) => Sheet[]} The present is last. */
export function recall(shapes) {
  try {
    /** @type {Sheet[]} */
    const sheets = JSON.parse(localStorage.getItem(KEY) ?? "[]");
    return sheets
      .filter((sheet) => sheet.rules in shapes)
      .map((sheet) => ({ ...sheet, work: { ...sheet.work, shape: shapes[sheet.rules] } }));
  } catch {
    return [];
  }
}

/** @type {(sheets: Sheet[]) => string} A shape has words in it, and comes with each page. */
const asText = (sheets) =>
  JSON.stringify(sheets, (key, value) => (key === "shape" ? undefined : value));

/** @param {Sheet[]} sheets */
export function keep(sheets) {
  const all = asText(sheets.slice(-MOST_STEPS));
  try {
    localStorage.setItem(KEY, all.length < MOST_CHARACTERS ? all : asText(sheets.slice(-1)));
  } catch {
    // Storage can be switched off, and the page works without.
  }
}
