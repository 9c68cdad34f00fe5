// Keys: arrows, undo and redo, and moves typed in notation anywhere on the page.

import { board, pileOf, table } from "./board.js";
import { step } from "./focus.js";
import { send } from "./link.js";
import { liftable, pick, playObvious } from "./selection.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LETTERS = { u: "undo", r: "redo" };
const display = document.getElementById("typed");
let typed = "";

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
  if (typed && (key === " " || key === "Enter")) {
    pick(null);
    send({ text: typed });
    setTyped("");
  } else if (typed && key === "Backspace") {
    setTyped(typed.slice(0, -1));
  } else if (key === "Escape") {
    setTyped("");
    pick(null);
    board.querySelector("[data-dismiss]")?.click();
  } else if (key in ARROWS) {
    step(...ARROWS[key]);
  } else if (key === "Enter" && event.shiftKey && pileOf(event.target)) {
    const card = liftable(pileOf(event.target), event.target.closest("[data-card]"));
    if (card) playObvious(card);
  } else {
    return "shortcuts" in table.dataset && handleCharacter(key);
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
