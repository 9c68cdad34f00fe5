// The drawn table by keyboard: cards are typed, and the arrows move about the table or the deck.

import { words } from "../shared/words.js";
import { RANKS, SUITS } from "./draft.js";
import { deckKeys, focusCursor, part } from "./drawing.js";

/** @typedef {{ card(code: string): void, command(name: string): void }} Listener */

/** @type {Record<string, string>} */
const COMMANDS = {
  Backspace: "remove",
  Delete: "remove",
  Insert: "insert",
  "+": "insert",
  u: "undo",
};
/** @type {Record<string, string>} */
const ON_THE_TABLE = {
  Enter: "next",
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
};
/** @type {Record<string, number>} */
const IN_THE_DECK = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -RANKS.length,
  ArrowDown: RANKS.length,
};

let rank = "";

/** @type {(key: string, listener: Listener) => boolean} 1 is an ace, until a 0 makes it a ten. */
function spell(key, listener) {
  const letter = { 0: "T", 1: "A" }[key] ?? key.toUpperCase();
  if (letter.length !== 1) return false;
  if (RANKS.includes(letter)) {
    rank = letter;
    part("#entry-prompt").textContent = words("entry_which_suit", {
      typed: rank.replace("T", "10"),
    });
    return true;
  }
  const card = rank && SUITS.includes(letter) ? rank + letter : "";
  rank = "";
  if (card) listener.card(card);
  else if (letter !== " ") listener.command("stay");
  return card !== "";
}

/** @type {(key: HTMLElement) => void} The deck is one stop for the Tab key. */
export function stopAt(key) {
  for (const each of deckKeys()) each.tabIndex = each === key ? 0 : -1;
}

/** @type {(event: KeyboardEvent, target: HTMLElement, listener: Listener) => boolean} */
function obey({ key, ctrlKey, metaKey, altKey }, target, listener) {
  const isOnTable = target.matches(".place:not(.home, .base)");
  if (ctrlKey || metaKey || altKey) {
    const command = altKey ? "" : { z: "undo", Enter: "send" }[key];
    if (command) listener.command(command);
    return Boolean(command);
  }
  // With shortcuts off, cards come from the deck, by the arrows and Enter.
  if (key.length === 1 && !("shortcuts" in part("#entry").dataset)) return key === " " && isOnTable;
  if (target.matches("#entry-deck *") && key in IN_THE_DECK) {
    const keys = deckKeys();
    const at = keys.indexOf(/** @type {HTMLButtonElement} */ (target)) + IN_THE_DECK[key];
    keys[(at + keys.length) % keys.length].focus();
    return true;
  }
  const isAimed = isOnTable || (key === "Enter" && target === document.body);
  const command = COMMANDS[key === "U" ? "u" : key] ?? (isAimed && ON_THE_TABLE[key]);
  if (command) {
    // After half a card, Backspace takes back that half.
    listener.command(rank && command === "remove" ? "stay" : command);
    rank = "";
    return true;
  }
  const isSpelling = spell(key, listener);
  if (isSpelling) focusCursor();
  return isSpelling || (key === " " && isOnTable);
}

/** @param {Listener} listener */
export function listenToKeys(listener) {
  document.addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const isOurs = target.matches("body, .answer, #entry *");
    if (isOurs && obey(event, target, listener)) event.preventDefault();
  });
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement && target.matches("#entry-deck *")) stopAt(target);
  });
}
