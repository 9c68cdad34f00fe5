// Keys: arrows, undo and redo, and moves typed in notation anywhere on the page.

import { board, pileOf, table } from "./board.js";
import { step } from "./focus.js";
import { send } from "./link.js";
import { liftable, pick, playObvious } from "./selection.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LETTERS = { u: "undo", r: "redo" };
const TYPING_MS = 500;
const display = document.getElementById("typed");
let typed = "";
let typedAt = -Infinity;

function setTyped(text) {
  typed = text;
  display.textContent = text;
  table.classList.toggle("typing", Boolean(text));
}

function command(name) {
  pick(null);
  send({ fields: { command: name } });
  return true;
}

function handle(event) {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.altKey) return false;
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return command(event.shiftKey ? "redo" : "undo");
    return key === "y" && command("redo");
  }
  const ends = key === " " || key === "Enter";
  if (ends && typed) {
    pick(null);
    send({ text: typed });
    setTyped("");
  } else if (ends && event.timeStamp - typedAt < TYPING_MS) {
    // A spare separator in a line being typed must not press whichever button has focus.
  } else if (typed && key === "Backspace") {
    setTyped(typed.slice(0, -1));
  } else if (key === "Escape") {
    setTyped("");
    pick(null);
    board.querySelector("[data-dismiss]")?.click();
  } else if (key in ARROWS) {
    typedAt = -Infinity;
    step(...ARROWS[key]);
  } else if (key === "Enter" && event.shiftKey && pileOf(event.target)) {
    const card = liftable(pileOf(event.target), event.target.closest("[data-card]"));
    if (card) playObvious(card);
  } else {
    const isTyping = "shortcuts" in table.dataset && handleCharacter(key);
    if (isTyping || key === "Tab") typedAt = isTyping ? event.timeStamp : -Infinity;
    return isTyping;
  }
  return true;
}

function handleCharacter(key) {
  if (!typed && key in LETTERS) return command(LETTERS[key]);
  if (key === "?") document.getElementById("keys").showPopover();
  else if (typed ? /^[0-9a-z]$/.test(key) : /^[0-9a-hk-m]$/.test(key)) setTyped((typed + key).slice(0, 8));
  else return false;
  return true;
}

addEventListener("keydown", (event) => {
  if (event.target.closest("input, textarea, select") || document.querySelector(":popover-open")) return;
  if (handle(event)) event.preventDefault();
});
